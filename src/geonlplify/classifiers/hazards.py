"""Ready labels for `ZeroShotClassifier`: the zero-shot paper's ten hazards, with our keywords."""

HAZARDS: dict[str, list[str]] = {
    "avalanche": ["avalanche", "snow slide", "skiers buried under snow", "avalanche danger"],
    "covid-19": ["COVID-19", "coronavirus pandemic", "new coronavirus infections", "quarantine"],
    "earthquake": ["earthquake", "strong quake", "aftershock", "earth tremor", "Richter scale"],
    "extreme weather": ["heat wave", "record temperatures", "cold snap", "severe drought"],
    "fire": ["wildfire", "bush fire", "blaze out of control", "homes burning", "fire crews"],
    "flood": ["flood", "floodwaters rising", "river bursts its banks", "streets under water"],
    "landslide": ["landslide", "rockfall", "hillside collapse", "houses buried in mud"],
    "storm": ["storm", "tropical cyclone", "typhoon landfall", "hurricane winds", "tornado damage"],
    "subsidence": ["land subsidence", "sinkhole", "sinking ground", "cracked foundations"],
    "terrorism": ["terrorism", "suicide bombing", "gunmen take hostages", "extremist attack"],
}
