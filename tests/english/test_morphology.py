import subprocess
import sys


def run(program):
    subprocess.run([sys.executable, "-c", program], check=True)


def test_inflecting_imports_neither_spacy_nor_the_users_lemminflect():
    run("""if True:
        import sys
        from npe.english import morphology
        assert morphology.getInflection("child", "NNS") == ("children",)
        assert morphology.getInflection("blorch", "NNS") == ("blorches",)
        assert morphology.getLemma("blorps", "NOUN") == ("blorp",)
        assert not {"spacy", "lemminflect"} & set(sys.modules)
    """)


def test_the_users_extensions_are_left_alone_and_lemminflect_still_adds_its_own():
    run("""if True:
        from spacy.tokens import Token
        Token.set_extension("lemma", default="mine")
        import npe
        npe.find("Ann baked ten pies and sold one.", rules="paper")
        from npe.english import inflect
        assert inflect.lemma("pies") == "pie"
        assert Token.get_extension("lemma")[0] == "mine"
        assert not Token.has_extension("inflect")
        Token.remove_extension("lemma")
        import lemminflect
        assert Token.has_extension("inflect")
    """)
