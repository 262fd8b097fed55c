"""Parses paragraphs with spaCy. Verbscope runs one of these for each core.

The arguments are a language code and the model that is preferred for it. The first line of output says which model
was loaded. After that, each line of input is a JSON list of paragraphs, and is answered by a line with a list of
CoNLL-U sentences for each. It ends when its input does.
"""

import sys

# A file called json.py or spacy.py may lie among the user's texts.
sys.path = [folder for folder in sys.path if folder]

import gc
import json
import signal

# The models know only the plain apostrophe: they take "n’t" for a verb. Each sign gives way to one, so places hold.
APOSTROPHES = str.maketrans("’‘ʼ´", "''''")
# Few enough for a batch's arrays to stay in the processor's cache.
BATCH_CHARACTERS = 8000

answers = sys.stdout.buffer
sys.stdout = sys.stderr


def answer(value):
    answers.write(json.dumps(value).encode() + b"\n")
    answers.flush()


def refuse_network(event, _):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo"):
        raise PermissionError("The parser may not use the network.")


def load(language, preferred):
    try:
        import spacy
    except ModuleNotFoundError as error:
        if error.name != "spacy":
            raise
        sys.exit("It has no spaCy.")
    names = [name for name in spacy.util.get_installed_models() if name.startswith(language + "_core_")]
    if not names:
        sys.exit("Its spaCy has no model for this language, such as " + preferred + ".")
    return spacy.load(preferred if preferred in names else min(names))


def batches(paragraphs):
    batch, characters = [], 0
    for paragraph in paragraphs:
        batch.append(paragraph.translate(APOSTROPHES))
        characters += len(paragraph)
        if characters >= BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def conllu(sentence, original):
    lines = ["# text = " + original[sentence.start_char : sentence.end_char]]
    before = sentence.start - 1
    for word in sentence:
        start, head, entity = word.idx, word.head.i, word.ent_type_
        end = start + len(word)
        misc = [f"NER={word.ent_iob_}-{entity}"] if entity else []
        if end < len(original) and not word.whitespace_:
            misc.append("SpaceAfter=No")
        lines.append(
            f"{word.i - before}\t{original[start:end]}\t{word.lemma_ or '_'}\t{word.pos_ or '_'}\t{word.tag_ or '_'}\t"
            f"{str(word.morph) or '_'}\t{0 if head == word.i else head - before}\t{word.dep_}\t_\t{'|'.join(misc) or '_'}"
        )
    return "\n".join(lines)


def main():
    # Ctrl+C reaches every process of a terminal. Verbscope ends this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.addaudithook(refuse_network)
    nlp = load(*sys.argv[1:])
    # The collector need not search the model again and again.
    gc.freeze()
    meta = nlp.meta
    answer({"name": meta["lang"] + "_" + meta["name"], "version": meta["version"], "licence": meta.get("license", "")})
    for line in sys.stdin.buffer:
        paragraphs = json.loads(line)
        docs = (doc for batch in batches(paragraphs) for doc in nlp.pipe(batch))
        answer([[conllu(sentence, original) for sentence in doc.sents] for doc, original in zip(docs, paragraphs)])


main()
