"""From a hierarchy to the things that a person sees on the screen."""

from surefoot.surfaces.mobile.reading.android import read_android
from surefoot.surfaces.mobile.reading.ios import read_ios
from surefoot.surfaces.mobile.reading.items import Item, Layout, finish
from surefoot.surfaces.mobile.tree import Tree

__all__ = ["Item", "Layout", "read"]


def read(tree: Tree) -> Layout:
    return finish(read_android(tree) if tree.platform == "android" else read_ios(tree))
