from django.urls import path

from refereedesk.web.screens.referee import (
    backups,
    badges,
    fairness,
    journal,
    print_pack,
    roster,
    sign_ups,
    teams,
)

urlpatterns = [
    path("journal/", journal.journal, name="journal"),
    path("undo/<int:entry>/", journal.undo, name="undo"),
    path("connected", journal.connected, name="connected"),
    path("backup/", backups.page, name="backups"),
    path("backup/now", backups.download, name="backup-now"),
    path("backup/kept/<str:name>", backups.download, name="backup-kept"),
    path("roster/", roster.roster, name="roster"),
    path("roster.csv", roster.export, name="roster-export"),
    path("sign-ups/", sign_ups.sign_ups, name="sign-ups"),
    path("teams/", teams.teams, name="teams"),
    path("change-map/", teams.change_map, name="change-map"),
    path("fairness/", fairness.fairness, name="fairness"),
    path("qr/", badges.on_screen, name="badge-on-screen"),
    path("print/", print_pack.index, name="print"),
    path("print/badges/", print_pack.badge_sheet, name="print-badges"),
    path("print/maps/", print_pack.maps, name="print-maps"),
    path("print/views/", print_pack.faction_maps, name="print-faction-maps"),
    path("print/orders/", print_pack.order_cards, name="print-order-cards"),
    path("print/resources/", print_pack.resource_cards, name="print-resource-cards"),
    path("print/tables/", print_pack.table_numbers, name="print-table-numbers"),
    path("print/guides/", print_pack.role_guides, name="print-guides"),
    path("print/warlords/", print_pack.registered_warlords, name="print-warlords"),
    path("print/state/", print_pack.state_sheet, name="print-state"),
]
