"""The organiser's page for restoring a backup, from a file or from those kept here."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from campaigns.rules.errors import BadInput, Refusal
from refereedesk import backups
from refereedesk.backups import dumping, envelope, folder
from refereedesk.web.screens.organiser.home import organiser_only, to_the_desk


@dataclass(frozen=True)
class Series:
    """The kept backups of one campaign, newest first."""

    kept: list[folder.Kept]
    deleted: bool

    @property
    def latest(self) -> envelope.Label:
        """The newest that can be restored, if any can."""
        return next((each.label for each in self.kept if each.label.phase), self.kept[0].label)


@require_http_methods(["GET", "HEAD", "POST"])
@organiser_only
def restore(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _choice(request)
    try:
        return _restore(request)
    except Refusal as refusal:
        return _choice(request, refusal)


def _choice(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    here = {label.campaign for label in dumping.labels()}
    found = [Series(kept, c not in here) for c in folder.campaigns() if (kept := folder.kept(c))]
    wanted = request.GET.get("campaign")
    found.sort(key=lambda s: (s.latest.campaign == wanted, s.latest.saved_at), reverse=True)
    values = {
        "kept_campaigns": found,
        "folder": folder.location(),
        "problem": refusal and refusal.message,
    }
    return render(
        request, "backups/restore.html", values, status=refusal.status if refusal else 200
    )


def _restore(request: HttpRequest) -> HttpResponse:
    upload = request.FILES.get("file")
    campaign, _, name = request.POST.get("kept", "").partition("/")
    if not (upload or name):
        raise BadInput("no_file", "Choose a backup first.")
    data = upload.read() if upload else folder.take(campaign, name)
    try:
        restored = backups.restore(data, request.POST.get("replace") == "yes").id
    except backups.AlreadyHere as here:
        # A browser cannot be made to send a file again, so it is kept here until the answer.
        return _question(request, here.label, folder.put(data, "uploaded") if upload else name)
    return to_the_desk(request, restored)


def _question(request: HttpRequest, backup: envelope.Label, name: str) -> HttpResponse:
    present = dumping.label(backup.campaign)
    values = {"backup": backup, "present": present, "name": name}
    return render(request, "backups/replace.html", values)
