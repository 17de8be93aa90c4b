import pytest

from juncture.errors import InputError


@pytest.mark.parametrize(
    "dictionary",
    [
        "morag\tm ɔ ɹ æ ɡ\n",
        "Morag\t/ˈmɔː.ræg/\n",
        "morag\tM AO1 R AE2 G",
        "morag\tm ao r ae g",
        ";;; a comment\nMORAG  M AO1 R AE2 G\nMORAG(2)  M OW1 R AH0 G\n",
        "morag m ɔ ɹ æ ɡ other\ncat noun\n",
        '\ufeffword,pronunciation\r\n"morag","m ɔ ɹ æ ɡ"\r\n',
        "My words;;\n\nClass;IPA;Word\nother;mɔɹæɡ;morag\n",
        "morag\tmɔɹæɡ\nmorag\tmoʊɹæɡ\n",
    ],
)
def test_ways_to_write_an_entry(phones_of, dictionary):
    assert phones_of("Morag", "en", dictionary) == ["m ɔ ɹ æ ɡ"]


def test_entries_come_first_and_rules_build_on_them(phones_of):
    dictionary = "Anna\tɑnə\nzuggle\tzʌɡəl\n"
    found = phones_of("Anna anna Anna's zuggled zuggle+box", "en", dictionary)
    assert found == ["ɑ n ə", "æ n ə", "ɑ n ə z", "z ʌ ɡ ə l d", "z ʌ ɡ ə l b ɑ k s"]


def test_classes_alone_or_with_phones(phones_of, classes_of):
    dictionary = "eat\tnoun\ntable\t\tVerb\nzuggle\tzʌɡəl\tother\n"
    assert classes_of("Eat table zuggle cat", "en", dictionary) == ["noun", "verb", "other", "noun"]
    assert phones_of("eat", "en", dictionary) == ["i t"]


def test_a_damaged_word_has_no_phones_even_if_listed(phones_of):
    assert phones_of("ca\ufffdt", "en", "ca\ufffdt\tkæt") == [""]


@pytest.mark.parametrize(
    ("dictionary", "message"),
    [
        ("# mine\ncat\tkæt\ndog\td ɒ ɡ\n", "own.tsv, line 3: 'ɒ'"),
        ("cat\tK AE1 TT\n", "line 1: 'TT' .* ARPAbet"),
        ("cat\tkæt\tadjective\n", "line 1: a class is noun, verb or other"),
        ("cat\tkæt\ndog\n", "line 2: a row needs"),
        ("\tkæt\tnoun\n", "line 1: a row needs"),
        ("# nothing\n", "no entries"),
        ("cat\tkæt\n".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_fault_names_its_line(phones_of, dictionary, message):
    with pytest.raises(InputError, match=message):
        phones_of("cat", "en", dictionary)
