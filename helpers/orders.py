"""Read data/orders.toml."""

import datetime
import tomllib
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from helpers.errors import CourseError
from helpers.files import data_folder, read_text

Text = Annotated[str, Field(min_length=1)]


class Order(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, defer_build=True)

    id: Text
    customer: Text
    item: Text
    yen: Annotated[int, Field(gt=0, strict=True)]  # strict, or 9.000 would be read as 9
    status: Literal["preparing", "shipped", "late", "delivered"]
    date: datetime.date

    @field_validator("id", "customer")
    @classmethod
    def _upper(cls, value: str) -> str:
        return value.upper()

    @field_validator("status", mode="before")
    @classmethod
    def _lower(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("date", mode="before")
    @classmethod
    def _no_timestamp(cls, value: Any) -> Any:
        if isinstance(value, int | float):  # which pydantic would read as seconds since 1970
            raise ValueError("write it like 2026-11-10")
        return value

    def __str__(self) -> str:
        when = f"delivered {self.date}" if self.status == "delivered" else f"{self.status}, due {self.date}"
        item = " ".join(self.item.split())  # one order to a line
        return f"{self.id} for {self.customer}: {item}, ¥{self.yen:,}, {when}"


def load_orders() -> dict[str, Order]:
    """The orders by id. A mistake in the file raises one line with the file, the entry and the cause."""
    path = data_folder() / "orders.toml"
    try:
        content = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{path}: {error}") from None
    entries = content.pop("orders", None)
    if content or not isinstance(entries, list):
        found = f", not {next(iter(content))!r}" if content else ""
        raise CourseError(f"{path}: each order starts with the line [[orders]]{found}.")

    orders: dict[str, Order] = {}
    for number, entry in enumerate(entries, 1):
        name = f" ({entry['id']})" if isinstance(entry, dict) and "id" in entry else ""
        try:
            order = Order.model_validate(entry)
        except ValidationError as error:
            causes = "; ".join(": ".join([*map(str, each["loc"]), each["msg"]]) for each in error.errors())
            raise CourseError(f"{path}, order {number}{name}: {causes}") from None
        if order.id in orders:
            raise CourseError(f"{path}, order {number}{name}: an earlier order has the same id.")
        orders[order.id] = order
    return orders
