import sys

from babel.messages.pofile import write_po

from assets.locale import extract

write_po(sys.stdout.buffer, extract())
