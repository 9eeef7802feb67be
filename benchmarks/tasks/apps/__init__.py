"""The apps, in the order in which they joined the suite."""

from .adminer import Adminer
from .ant_design import AntDesign
from .datasette import Datasette
from .django_admin import DjangoAdmin
from .dokuwiki import DokuWiki
from .element_plus import ElementPlus
from .fava_ledger import Fava
from .flask_admin import FlaskAdmin
from .gitea import Gitea
from .helpdesk import Helpdesk
from .ihatemoney import IHateMoney
from .jupyterlab import JupyterLab
from .machina import Machina
from .mailpit import Mailpit
from .mlflow import MLflow
from .oscar_shop import Oscar
from .pydocs import PythonDocs
from .react_admin import ReactAdmin
from .roundup import Roundup
from .shaarli import Shaarli
from .starlette_admin import StarletteAdmin
from .streamlit_console import Streamlit
from .todomvc import TodoMVC
from .trac import Trac
from .wagtail_admin import Wagtail

APPS = {
    app.name: app
    for app in (
        DjangoAdmin,
        TodoMVC,
        PythonDocs,
        Roundup,
        Datasette,
        FlaskAdmin,
        ElementPlus,
        ReactAdmin,
        Trac,
        StarletteAdmin,
        IHateMoney,
        Gitea,
        Wagtail,
        Oscar,
        AntDesign,
        DokuWiki,
        Shaarli,
        Mailpit,
        Helpdesk,
        Machina,
        Streamlit,
        JupyterLab,
        MLflow,
        Fava,
        Adminer,
    )
}
