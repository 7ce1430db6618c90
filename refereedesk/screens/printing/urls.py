from django.urls import URLPattern, path

from refereedesk.screens.printing import rules, sheets

seat_pages: list[URLPattern] = [
    path("rules/", rules.rules),
    path("print/", sheets.index),
    path("print/badges/", sheets.badge_sheet),
    path("print/maps/", sheets.maps),
    path("print/orders/", sheets.order_cards),
    path("print/resources/", sheets.resource_cards),
    path("print/tables/", sheets.table_numbers),
    path("print/guides/", sheets.role_guides),
    path("print/warlords/", sheets.registered_warlords),
    path("print/state/", sheets.state_sheet),
]
