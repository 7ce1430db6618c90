from django.urls import include, path, re_path

from refereedesk.web.screens.organiser import card_lists, home, new_campaign, restore, standby_copy
from refereedesk.web.screens.organiser.maps import urls as maps

CAMPAIGN = r"(?P<campaign>[0-9a-f]{8})"

urlpatterns = [
    path("new/", new_campaign.new_campaign, name="new-campaign"),
    path("new/map-choice", new_campaign.map_choice, name="map-choice"),
    path("new/rules", new_campaign.read_rules, name="read-rules"),
    path("new/example-rules.json", new_campaign.example_rules, name="example-rules"),
    path("demo/", home.demo, name="new-demo"),
    path("restore/", restore.restore, name="restore"),
    path("standby/", standby_copy.state_of_the_copy, name="standby"),
    path("cards/", card_lists.page, name="card-lists"),
    path("cards/<slug:game>/", card_lists.page, name="card-list-page"),
    path("cards/<slug:game>/remove/", card_lists.remove, name="card-list-remove"),
    path("cards/<slug:game>/cards.csv", card_lists.export, name="card-list-export"),
    path("maps/", include(maps)),
    re_path(rf"^{CAMPAIGN}/open/$", home.open_desk, name="open-campaign"),
    re_path(rf"^{CAMPAIGN}/delete/$", home.delete, name="delete-campaign"),
]
