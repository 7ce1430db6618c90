"""The form of other programs' JSON, of which only the fields that are named are read."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from campaigns.maps.importing.choices import bad_file

Number = Annotated[float, Field(ge=-1e9, le=1e9)]
Whole = Annotated[int, Field(ge=-1_000_000, le=10_000_000)]


class Foreign(BaseModel):
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)


F = TypeVar("F", bound=Foreign)


def checked(model: type[F], data: Any, called: str) -> F:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        steps = (
            f"item {x + 1}" if isinstance(x, int) else ascii(x[:60])[1:-1] for x in fault["loc"]
        )
        cause = fault["msg"].lower()
        raise bad_file(f"In this {called}, {', '.join(steps) or 'at the top'}: {cause}.") from None


def as_text(properties: dict[str, Any]) -> dict[str, str]:
    """Those that are a word or a number."""
    plain = {
        key: str(v).strip() for key, v in properties.items() if isinstance(v, str | int | float)
    }
    return {key: value for key, value in plain.items() if value}
