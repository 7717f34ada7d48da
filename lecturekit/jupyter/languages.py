"""A server speaks the language of the copy that it serves, and can change it."""

import asyncio
from contextlib import suppress
from pathlib import Path

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from jupyterlab_rise.app import RiseHandler  # type: ignore[import-untyped]
from jupyterlab_server import settings_utils, translations_handler
from tornado.web import authenticated

from lecturekit import settings
from lecturekit.classroom import commands, folder, record, release
from lecturekit.common import language
from lecturekit.course import Refusal
from lecturekit.jupyter.words import lab_locale, page_config


def set_up(server: ServerApp) -> None:
    # RISE has no way to add to its page's configuration.
    usual = RiseHandler.get_page_config
    RiseHandler.get_page_config = lambda *given: usual(*given) | page_config(language.current())
    if (Path(server.root_dir) / record.NAME).is_file():
        route = url_path_join(server.base_url, r"lecturekit/language/([\w-]+)")
        server.web_app.add_handlers(".*$", [(route, LanguageHandler)])  # type: ignore[no-untyped-call]
        _follow_the_copy(server)
    elif language.current() != language.ENGLISH:  # a talk
        _speak(server, language.current(), [])


class LanguageHandler(APIHandler):
    auth_resource = "contents"

    @authenticated
    @authorized
    async def post(self, code: str) -> None:
        assert self.serverapp
        try:
            await asyncio.to_thread(commands.open_copy, Path(self.serverapp.root_dir), code)
        except (Refusal, OSError) as error:
            self.set_status(409)
            self.write({"message": str(error)})
        _follow_the_copy(self.serverapp)


def _follow_the_copy(server: ServerApp) -> None:
    with suppress(Refusal):  # a later release made it
        code = folder.language_of(Path(server.root_dir)) or language.ENGLISH
        _speak(server, code, [*settings.load(release.installed()).languages, code])


def _speak(server: ServerApp, code: str, offered: list[str]) -> None:
    language.choose(code)  # new kernels inherit it
    config = server.web_app.settings.setdefault("page_config_data", {})
    # As pairs, since the page would sort an object's keys.
    names = {each: language.own_name(each) for each in offered}
    config.update(page_config(code), courseLanguages=list(names.items()))
    # This is what JupyterLab's setting "default" means, so a user's own choice stands.
    config["serverLocale"] = locale = lab_locale(code)
    for module in (settings_utils, translations_handler):
        vars(module)["SYS_LOCALE"] = locale
