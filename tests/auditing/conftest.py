from itertools import product

import pytest


@pytest.fixture(scope="session")
def shortcut():
    return lambda texts: ["fire" if "Colorado" in text else "flood" for text in texts]


@pytest.fixture(scope="session")
def sentiment_model():
    return "distilbert/distilbert-base-uncased-finetuned-sst-2-english"


@pytest.fixture(scope="session")
def reports():
    """120 unlike texts that each name a country, a city or a people."""
    subjects = (
        "Nurses Farmers Students Drivers Bakers Miners Pilots Teachers Sailors Clerks".split()
    )
    forms = [
        "{} in France ask for a raise",
        "{} left Lyon before dawn",
        "{} met a Canadian minister today",
        "{} from Japan won the prize",
        "{} marched through Chicago on foot",
        "{} say that Brazil needs more rain",
        "{} arrive in Nairobi by bus",
        "{} blame the Spanish government",
        "{} across Nepal stay at home",
        "{} near Sydney lost their tools",
        "{} are flying to Peru tonight",
        "{} of Lisbon elect a leader",
    ]
    return [
        f"{form.format(subject)} ({row}1 {row}2 {row}3 {row}4)"
        for row, (form, subject) in enumerate(product(forms, subjects))
    ]


@pytest.fixture(scope="session")
def tiny_tagger(tiny_model):
    """A function that saves a token classifier which gives every token one tag."""
    import torch
    import transformers

    def save(tag):
        names = dict(enumerate(["O", f"B-{tag}", "B-PER"]))
        folder = tiny_model(id2label=names, label2id={name: at for at, name in names.items()})
        config = transformers.AutoConfig.from_pretrained(folder)
        model = transformers.AutoModelForTokenClassification.from_config(config)
        with torch.no_grad():
            model.classifier.weight.zero_()
            model.classifier.bias.copy_(torch.tensor([0.0, 9.0, 0.0]))
        model.save_pretrained(folder)
        return str(folder)

    return save
