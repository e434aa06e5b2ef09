"""Make an NLTK data folder from conda-forge's `nltk_data`, where NLTK's server is out of reach.

    micromamba create -y -p PREFIX -c conda-forge --no-deps nltk_data
    python tests/evaluation/nltk_data_from_conda.py PREFIX FOLDER
    export NLTK_DATA=FOLDER

That package has the tagger only as a pickle, and current NLTK reads it only as JSON.
"""

import json
import pickle
import shutil
import sys
from pathlib import Path

source, target = Path(sys.argv[1], "lib", "nltk_data"), Path(sys.argv[2])
(target / "corpora/wordnet").mkdir(parents=True, exist_ok=True)
for file in (source / "corpora/wordnet").iterdir():
    # Not with the package's permissions: NLTK refuses a file that the group may write.
    shutil.copyfile(file, target / "corpora/wordnet" / file.name)

old, new = "averaged_perceptron_tagger", "averaged_perceptron_tagger_eng"
weights, tagdict, classes = pickle.loads((source / "taggers" / old / f"{old}.pickle").read_bytes())
(target / "taggers" / new).mkdir(parents=True, exist_ok=True)
for name, part in {"weights": weights, "tagdict": tagdict, "classes": sorted(classes)}.items():
    (target / "taggers" / new / f"{new}.{name}.json").write_text(json.dumps(part))
