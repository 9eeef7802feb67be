from django.db import models
from wagtail.fields import RichTextField
from wagtail.models import Page
from wagtail.snippets.models import register_snippet


class Section(Page):
    template = "museum/page.html"
    parent_page_types = ("wagtailcore.Page", "museum.Section")


class Article(Page):
    summary = models.CharField(max_length=200, blank=True)
    body = RichTextField(blank=True)
    author = models.ForeignKey("Author", null=True, blank=True, on_delete=models.PROTECT)
    featured = models.BooleanField(default=False)

    content_panels = (*Page.content_panels, "summary", "body", "author", "featured")
    template = "museum/page.html"
    parent_page_types = ("museum.Section",)
    subpage_types = ()


@register_snippet
class Author(models.Model):
    name = models.CharField(max_length=80)
    email = models.EmailField(blank=True)

    class Meta:
        ordering = ("name",)

    def __str__(self):
        return self.name
