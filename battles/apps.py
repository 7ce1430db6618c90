from campaigns import apps


class BattlesConfig(apps.WithActions):
    default = True
    name = "battles"
