"""The `content_hash` of each CrisisLex event."""

# ruff: noqa: E501

T6 = {
    "2012_Sandy_Hurricane": "9001833014a8f6c914436aa5eecfd19bb5e2ede4abf87a9bb41e35b3690edae4",
    "2013_Alberta_Floods": "b4652c5ef1c00ab319c10ba20375a6f32fff15614de507c757623af4483e7252",
    "2013_Boston_Bombings": "5e8dd0c59e6ef33c7b72382f10a9674457a80c5c18a47f19e9a43ef3bd139e6e",
    "2013_Oklahoma_Tornado": "e44576ca73d2cc32f8a1cf58664c20baddb37a1ede9225af3e6f56c09b35d9b8",
    "2013_Queensland_Floods": "2df6bd6d2b19aae29b1d7cf214f90b84436e719137e1880f664ac583e5f206a3",
    "2013_West_Texas_Explosion": "f1291f2e93f89284f9e02c8b3ca1f0cd81a3f38fb4f6b847074208c9a58ab6ac",
}
T26 = {
    "2012_Colorado_wildfires": "b41cda82668b5f47d7c1b751f1911f7b4e8e84070feae615fad45a9b1236b410",
    "2012_Costa_Rica_earthquake": "c2d9f7006bf264aa44a9d23eba027caa83d9ca6817e73dd70f7a383544615cda",
    "2012_Guatemala_earthquake": "dc55a3f76ad92184f1896326868e2a2bcafb8a6523a7008fb02f50404d531a26",
    "2012_Italy_earthquakes": "0e8a908515b8a476d333d33504e0e4c7458bd8f0f47bcb64c69296001f1f15b1",
    "2012_Philipinnes_floods": "9dd319978e896234a96a9d3fd4b3d9e4585a4a328da927a8283637d5e806ab11",
    "2012_Typhoon_Pablo": "e3fe224176899d720c7e1a1ea5397f9deb1389b8dea0863aa695c58f5807d80e",
    "2012_Venezuela_refinery": "7eca24916323f008154cab9683802992f7e0d39a06a3407aa099d0453f8e497b",
    "2013_Alberta_floods": "bcfdf706f7de3534e45ec0e75cd47811c178def6c21553c98800569761d6066f",
    "2013_Australia_bushfire": "a6569775db1e17f0a827e215270e64f33ce65ecda3682070b50c7df22b5f4c32",
    "2013_Bohol_earthquake": "3c0b565e146443e3947c68072c02182ab0e31a0955b26424b76b7763a968083e",
    "2013_Boston_bombings": "cbd34ce44ed776dc14678dc05d8c061212baf71b1e881ece675d4ef22b658940",
    "2013_Brazil_nightclub_fire": "5410a068c0a1e2317c279fb22a3f1766a8b13eb88a9c214701e3b232c6061a91",
    "2013_Colorado_floods": "4dbe0e4e674995c0ea64bf4398cc1a98b8261fa34f9db0414498986ad48b8340",
    "2013_Glasgow_helicopter_crash": "60f7af1037a71f720b58b6d77f4d1aa57b6e9cfcebb6b442b5652663ab732184",
    "2013_LA_airport_shootings": "7b3fb23ffed5b03c55437ca305ce7127161751df9c034119b01b72cfb2ab2f9f",
    "2013_Lac_Megantic_train_crash": "f81a3ca5e02592ca1355f93785e791a9a4d663a1e93cf35c9b9c27567e5ab4be",
    "2013_Manila_floods": "b85376c04758be5f10d26aed51ac18c27aff104ca04cf780f8a1930e384ae8d7",
    "2013_NY_train_crash": "09bcd1134e643fcb54f9b4eb040e883e89c3f45222de372990175d80618af0bc",
    "2013_Queensland_floods": "4c6ed58d1b6417d04772a83cee27d55cd201c9888aa528e7a32d5c499fca817a",
    "2013_Russia_meteor": "135054bc8fac7dc60753dc2abf2eb4dd184bde38612b0d1f46d70996c9d232ac",
    "2013_Sardinia_floods": "2b983d15733a5354e04655973aa4779d1a2f538f7b5a8184f6156407b64df16c",
    "2013_Savar_building_collapse": "de87ceb79bafc60eaed2a87fa2fd8a0c9c2ed4f8ec024ba136acd050ce970884",
    "2013_Singapore_haze": "162ae9fb043a10e49894ed1ea49c13bbf19589579dda90739b181dbfa2a144dd",
    "2013_Spain_train_crash": "d2fd85eb12a71275621fefd04c299c91bcedaabdf2a6030163c5e3d20bb30a3a",
    "2013_Typhoon_Yolanda": "ec6cb6c0f0f36627cec394daac9af700e0755cc1c45572b9e7acb2db890fc07a",
    "2013_West_Texas_explosion": "f9c5ae93add3ae9e72a0e04e04d44ce06eba99d9576e0ef2a504ad11d2f9ca76",
}
