"""Shows one frame in a bare window, and prints the time."""

import time

import pygame

if __name__ == "__main__":
    pygame.display.init()
    window = pygame.Window("", (1280, 720))
    surface, sprite = window.get_surface(), pygame.Surface((48, 48), pygame.SRCALPHA)
    surface.blit(pygame.Surface(surface.size))
    surface.fblits([(sprite, (4 * n, 2 * n)) for n in range(300)])
    window.flip()
    print(time.time())
