import logging

import pytest

from campaigns.people import codes
from refereedesk.host.logs import WithoutCodes

CODE = codes.ALPHABET[4 : 4 + codes.LENGTH]


def logged(message, error=None):
    details = error and (type(error), error, None)
    return WithoutCodes().format(logging.LogRecord("", logging.ERROR, "", 0, message, (), details))


@pytest.mark.parametrize("line", ["GET /join/{} 302", "Bearer {}", "No badge has '{}'."])
def test_a_code_is_blanked_wherever_it_stands(line):
    assert logged(line.format(CODE)) == line.format("[code]")


def test_a_code_is_blanked_in_a_traceback():
    assert logged("Failed", KeyError(CODE)) == "Failed\nKeyError: '[code]'"


def test_a_link_is_blanked_in_any_letter_case():
    assert logged("GET /JOIN/acdefhjkmn/ 404") == "GET /JOIN/[code]/ 404"


def test_the_rest_of_a_line_is_kept():
    line = "127.0.0.1:50000 POST /c/0a1b2c3d/elves-1/act 200 7 ms"
    assert logged(line) == line


@pytest.mark.parametrize("letter", codes.ALPHABET)
def test_every_character_of_a_code_is_known(letter):
    assert logged(CODE[:-1] + letter) == "[code]"
