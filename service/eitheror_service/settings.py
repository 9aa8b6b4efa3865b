"""What an operator can set. Each field is also an `EITHEROR_*` variable."""

from pathlib import Path
from typing import Annotated, Any

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr, StringConstraints, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from eitheror.errors import InputError

PREFIX = "EITHEROR_"
ORIGIN = r"https?://[\w.:\[\]-]+"


class ServerSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    data_dir: Path = user_data_path("eitheror")
    redis_url: Annotated[str, StringConstraints(pattern=r"^rediss?://")] = Field(default="", validate_default=False)
    workers: int = Field(default=1, ge=1, le=256)
    admin_key: SecretStr = SecretStr("")
    public_url: Annotated[
        str, StringConstraints(pattern=rf"^({ORIGIN}/?)?$"), AfterValidator(lambda url: url.rstrip("/"))
    ] = ""
    embed_origins: Annotated[str, StringConstraints(pattern=rf"^({ORIGIN}( {ORIGIN})*)?$")] = ""
    trusted_proxies: int = Field(default=0, ge=0)
    retention_days: float | None = Field(default=None, gt=0)

    def environment(self) -> dict[str, str]:
        """These settings as variables, for the processes that the launcher starts."""
        values = self.model_dump(exclude_none=True) | {"admin_key": self.admin_key.get_secret_value()}
        return {PREFIX + name.upper(): str(value) for name, value in values.items()}


def load_settings(**options: Any) -> ServerSettings:
    """The environment, overridden by the options that are not None."""
    try:
        return ServerSettings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        cause = error.errors()[0]
        raise InputError(f"{PREFIX}{str(cause['loc'][0]).upper()}: {cause['msg']}.") from None
