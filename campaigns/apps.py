import pkgutil
from importlib import import_module

from django.apps import AppConfig


class WithActions(AppConfig):
    """Registers every action in the app's `actions` package with the gate."""

    default = False

    def ready(self) -> None:
        package = import_module(f"{self.name}.actions")
        for module in pkgutil.iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")


class CampaignsConfig(WithActions):
    default = True
    name = "campaigns"
