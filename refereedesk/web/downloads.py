"""Answers that a browser saves as a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def saved_as(filename: str, response: HttpResponse) -> HttpResponse:
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response


def called_after(title: str, ending: str, untitled: str = "campaign") -> str:
    """`untitled` is for a title that has no letters or digits."""
    return (slugify(title, allow_unicode=True) or untitled) + ending
