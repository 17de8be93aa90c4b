import juncture


def after_every_vowel(utterances):
    return lambda phones: [i + 1 for i, phone in enumerate(phones) if phone in "aiou"]


def test_false_cuts_at_tagged_morphemes_worked_out_on_paper():
    # Of the 7 gaps inside words, 2 part morphemes. The false cuts are ka|ti, ti|z and do|g.
    lines = ["k a t i ;emorph z ;eword a ;eword", "d o g ;emorph s ;eword"]
    gold = juncture.phonemize(lines)
    run = juncture.analyse(gold, models=after_every_vowel)
    found = run.results["corpora"]["corpus"]["morphemes"]
    own = found["models"]["after_every_vowel"]
    assert (found["source"], round(found["chance"], 4)) == ("tags", round(2 / 7, 4))
    assert (own["false_cuts"], round(own["at_morphemes"]["estimate"], 4)) == (3, 0.3333)


def test_korean_takes_them_from_the_analyser():
    gold = juncture.phonemize("학교에 간다", language="ko")

    def before_e(utterances):
        return lambda phones: [phones.index("e")]

    found = juncture.analyse(gold, models=before_e).results["corpora"]["corpus"]["morphemes"]
    assert found["source"] == "analyser"
    assert found["models"]["before_e"]["at_morphemes"]["estimate"] == 1
