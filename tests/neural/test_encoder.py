import pytest

from npe.neural.prompts import Prompt
from npe.neural.vocabulary import MASK

torch = pytest.importorskip("torch", reason="needs the extra neural")


def test_untrained_adapters_give_the_published_model(folder, vocabulary):
    from transformers import RobertaForMaskedLM

    from npe.neural.encoder import Encoder
    from npe.neural.networks import SelectorNetwork

    prompts = [Prompt("Dogs bark.", ""), Prompt("She baked ten pies and sold six", " today.")]
    texts = [vocabulary.tokens(prompt, MASK) for prompt in prompts]
    encoder = Encoder(folder)
    with torch.no_grad():
        adapters = SelectorNetwork().adapters.to(encoder.device)
        *_, (states, _) = encoder.upper(encoder.lower(texts), adapters)
        ours = encoder.predict(states[[len(texts[0].ids) + texts[1].focus]]).exp().cpu()
        logits = RobertaForMaskedLM.from_pretrained(folder)(torch.tensor([texts[1].ids])).logits
    theirs = logits[0, texts[1].focus].softmax(-1)
    assert (ours - theirs).abs().max() < 0.05 < theirs.max()
