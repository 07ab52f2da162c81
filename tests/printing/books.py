"""Books to print."""

from bot.printing.book import Book, Chapter, Passage, Profile

CLUE = "Le registre du port mentionne trois caisses arrivées d’Odessa, jamais réclamées. Viktor a signé."


def book(seances=1, notes=6, text=CLUE, name="Livia"):
    passages = [
        Passage("event", f"{name} rejoint la Loge."),
        *(Passage("written", f"{text} ({index})", "Orator, pour Marc") for index in range(notes)),
        Passage("event", f"{name} perd son Atout Papa."),
        Passage("grave", f"{name} meurt."),
    ]
    chapters = [Chapter(f"Séance {n}", "samedi 2 janvier 2027", text, passages) for n in range(1, seances + 1)]
    profile = Profile(name, "Ana", [("Famille", "Orsini"), ("Situation", text)])
    return Book(f"Loge {name}", "janvier 2027", text, [profile, profile], chapters)
