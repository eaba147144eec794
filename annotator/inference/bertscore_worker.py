"""BERTScore (Zhang et al. 2020) on transformers: one request on stdin, and a line of JSON for each batch.

Each token is matched to the other text's most similar token, by the cosine of their vectors at one layer.
Precision is the mean over the candidate's tokens and recall over the reference's. The markers that open and
close a text may be matched, but are not averaged. There is no idf weighting and no rescaling.
"""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers

from annotator.core.words import later

_LONGEST = 512
_BYTE_PAIR_MODELS = ("roberta", "gpt2")

Tokens = tuple[torch.Tensor, torch.Tensor]
"""A text's unit vectors, and which of them are words and not markers."""


class _Unusable(Exception):
    """A text for the user, marked with `later`. The app translates it, and fills in the values."""

    def __init__(self, text: str, **values: object) -> None:
        super().__init__(text)
        self.values = values


class Encoder:
    def __init__(self, name: str, layer: int, download: bool) -> None:
        auto: Any = transformers
        options = {"local_files_only": not download, "trust_remote_code": False}
        try:
            config = auto.AutoConfig.from_pretrained(name, **options)
            snapshot = Path(auto.utils.cached_file(name, "config.json", local_files_only=True)).parent
            if not 0 <= layer <= config.num_hidden_layers:
                raise _Unusable(
                    later("{name} has the layers 0 to {last}, not {layer}."),
                    name=name,
                    last=config.num_hidden_layers,
                    layer=layer,
                )
            self._tokenizer = auto.AutoTokenizer.from_pretrained(name, **options)
            self._model = auto.AutoModel.from_pretrained(name, dtype=torch.float32, **options)
        except (OSError, ValueError) as error:
            if download or Path(name).is_dir():
                why = str(error).strip().partition("\n")[0]
                raise _Unusable(
                    later("The encoder {name} cannot be loaded. Check its name. {why}"), name=name, why=why
                ) from error
            raise _Unusable(
                later("{name} is not on this computer. Allow its download, or choose a folder."), name=name
            ) from error
        if config.is_encoder_decoder or self._tokenizer.pad_token is None:
            raise _Unusable(
                later("{name} is not a text encoder such as BERT or RoBERTa. Choose one that is."), name=name
            )
        self._layer = layer
        # These tokenize a word at the start of a text differently, unless a space comes first.
        self._prefix = " " if config.model_type in _BYTE_PAIR_MODELS else ""
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._model.to(self._device).eval().requires_grad_(False)
        self.facts = {
            "revision": "" if Path(name).is_dir() else snapshot.name,
            "device": self._device,
            "software": f"transformers {transformers.__version__}",
        }

    def encode(self, texts: Sequence[str]) -> list[Tokens]:
        """Padding is cut off again here, so that no text's result depends on its batch."""
        batch = self._tokenizer(
            [self._prefix + text.strip() if text.strip() else "" for text in texts],
            padding=True,
            padding_side="right",
            truncation=True,
            max_length=min(self._tokenizer.model_max_length, _LONGEST),
            return_special_tokens_mask=True,
            return_tensors="pt",
        )
        words, real = batch.pop("special_tokens_mask") == 0, batch["attention_mask"] == 1
        states = self._model(**batch.to(self._device), output_hidden_states=True).hidden_states[self._layer]
        vectors = torch.nn.functional.normalize(states.cpu(), dim=-1)
        return [(vectors[at][real[at]], words[at][real[at]]) for at in range(len(texts))]


def bertscore(candidate: Tokens, reference: Tokens) -> tuple[float, float, float]:
    """Precision, recall and their harmonic mean. All are 0 where either text has no word."""
    if not (candidate[1].any() and reference[1].any()):
        return 0.0, 0.0, 0.0
    cosines = candidate[0] @ reference[0].T
    precision = float(cosines.amax(dim=1)[candidate[1]].mean())
    recall = float(cosines.amax(dim=0)[reference[1]].mean())
    return precision, recall, 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def _messages(request: dict[str, Any]) -> Iterator[dict[str, Any]]:
    try:
        encoder = Encoder(request["encoder"], request["layer"], request["download"])
    except _Unusable as error:
        yield {"refusal": str(error), "values": error.values}
        return
    pairs, size = request["pairs"], request["batch"]
    # Texts of like length waste the least on padding.
    by_length = sorted(range(len(pairs)), key=lambda at: max(map(len, pairs[at])))
    for start in range(0, len(pairs), size):
        places = by_length[start : start + size]
        texts = list(dict.fromkeys(text for at in places for text in pairs[at]))
        tokens = dict(zip(texts, encoder.encode(texts), strict=True))
        scores = [(at, *bertscore(tokens[pairs[at][0]], tokens[pairs[at][1]])) for at in places]
        yield {"scores": scores, "facts": encoder.facts}


def main() -> None:
    # The libraries print too, so only a private copy of stdout carries the results.
    with os.fdopen(os.dup(1), "w") as results:
        os.dup2(2, 1)
        for message in _messages(json.load(sys.stdin)):
            print(json.dumps(message), file=results, flush=True)


if __name__ == "__main__":
    main()
