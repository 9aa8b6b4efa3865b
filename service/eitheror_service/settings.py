"""What an operator can set. Each field is also an `EITHEROR_*` variable."""

import re
from pathlib import Path
from typing import Annotated, Any

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    Field,
    SecretStr,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from eitheror.errors import InputError

PREFIX = "EITHEROR_"
ORIGIN = r"https?://[\w.:\[\]-]+"

WEBHOOK_SECRET = r"(whsec_)?([A-Za-z0-9+/]{4}){8,}([A-Za-z0-9+/]{2}(==)?|[A-Za-z0-9+/]{3}=?)?"


def _fits_a_header(key: SecretStr) -> SecretStr:
    text = key.get_secret_value()
    if not (text.isascii() and text.isprintable() and text == text.strip()):
        raise ValueError("a browser can send only printable ASCII, with no space at either end")
    return key


class ServerSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    data_dir: Path = user_data_path("eitheror")
    redis_url: Annotated[str, StringConstraints(pattern=r"^rediss?://")] = Field(default="", validate_default=False)
    workers: int = Field(default=1, ge=1, le=256)
    admin_key: Annotated[SecretStr, AfterValidator(_fits_a_header)] = SecretStr("")
    public_url: Annotated[
        str, StringConstraints(pattern=rf"^({ORIGIN}/?)?$"), AfterValidator(lambda url: url.rstrip("/"))
    ] = ""
    embed_origins: Annotated[str, StringConstraints(pattern=rf"^({ORIGIN}( {ORIGIN})*)?$")] = ""
    trusted_proxies: int = Field(default=0, ge=0)
    retention_days: float | None = Field(default=None, gt=0)
    webhook_url: Annotated[str, StringConstraints(pattern=rf"^({ORIGIN}([/?]\S*)?)?$")] = ""
    webhook_secret: SecretStr = Field(default=SecretStr(""), validate_default=True)

    @field_validator("webhook_secret")
    @classmethod
    def _signs_webhooks(cls, secret: SecretStr, info: ValidationInfo) -> SecretStr:
        if info.data.get("webhook_url") and not re.fullmatch(WEBHOOK_SECRET, secret.get_secret_value()):
            raise ValueError("webhooks need a secret: whsec_ and then at least 24 random bytes in base64")
        return secret

    def environment(self) -> dict[str, str]:
        """These settings as variables, for the processes that the launcher starts."""
        values = self.model_dump(exclude_none=True)
        values |= {name: value.get_secret_value() for name, value in values.items() if isinstance(value, SecretStr)}
        return {PREFIX + name.upper(): str(value) for name, value in values.items()}


def load_settings(**options: Any) -> ServerSettings:
    """The environment, overridden by the options that are not None."""
    try:
        return ServerSettings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        cause = error.errors()[0]
        raise InputError(
            f"{PREFIX}{str(cause['loc'][0]).upper()}: {cause['msg'].removeprefix('Value error, ')}."
        ) from None
