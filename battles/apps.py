from campaigns import apps


class BattlesConfig(apps.WithActions):
    default = True
    name = "battles"

    def ready(self) -> None:
        from battles import duels
        from campaigns import gate

        super().ready()
        gate.follow_war(duels.follow_war)
