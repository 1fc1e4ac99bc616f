package swlab.engine.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.input.Durations;
import swlab.engine.input.Numbers;
import swlab.engine.input.Token;
import swlab.engine.input.WindowSize;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** Runs a script once to find its {@link Operations}, adding the pops that the window size calls for. */
final class ScriptExpander {
    private static final Messages TEXT = Messages.of(ScriptExpander.class);

    private final Scenario scenario;
    private final LabAggregation<?> aggregation;
    private final boolean skipsSurplusPops;
    private final boolean timed;
    private final List<Element> elements = new ArrayList<>();
    private final BitSet automatic = new BitSet();
    private int[] pushesAfter = new int[1];
    private long[] times = new long[0];
    private int popped;

    ScriptExpander(Scenario scenario, boolean skipsSurplusPops) {
        this.scenario = scenario;
        this.aggregation = scenario.createAggregation();
        this.skipsSurplusPops = skipsSurplusPops;
        this.timed = scenario.window() instanceof WindowSize.Time;
    }

    Operations run() {
        IntStream.Builder doneBefore = IntStream.builder();
        for (Command command : scenario.commands()) {
            doneBefore.add(done());
            try {
                run(command);
            } catch (BadInput e) {
                throw e.at(scenario.origin().file(), command.line());
            }
        }
        return new Operations(
                elements,
                times,
                Arrays.copyOf(pushesAfter, done() + 1),
                automatic,
                doneBefore.add(done()).build().toArray());
    }

    private void run(Command command) {
        if (command instanceof Command.Push push) {
            push.tokens().forEach(this::push);
        } else if (command instanceof Command.Pop pop) {
            if (pop.count() > size() && !skipsSurplusPops) {
                throw new BadInput(size() == 0 ? TEXT.get("popEmpty") : TEXT.get("popTooMany", pop.count(), size()));
            }
            for (int left = pop.count() == Command.Pop.ALL ? size() : Math.min(pop.count(), size()); left > 0; left--) {
                pop();
            }
        } else if (command instanceof Command.Generate generate) {
            reserve(generate.count());
            for (double number : generate.shape().generate(generate.count(), generate.seed())) {
                push(scenario.numbers().of(number), "");
            }
        }
    }

    private void push(Token token) {
        Token.Range range = token.range();
        if (range == null) {
            push(read(token), token.time());
            return;
        }
        reserve(range.count());
        for (long i = 0; i < range.count(); i++) {
            push(scenario.numbers().of((double) range.get(i)), token.time());
        }
    }

    private Value read(Token token) {
        if (aggregation.is(Trait.SORTS_WORDS) && (elements.isEmpty() ? isWord(token) : sortsWords())) {
            return new Value.Word(token.text());
        }
        if (!aggregation.is(Trait.WORDS)) {
            return Numbers.require(token.text(), scenario.numbers());
        }
        Value word = new Value.Word(token.text());
        try {
            Value number = token.quoted() ? null : Numbers.parse(token.text(), scenario.numbers());
            return number == null
                            || (aggregation.is(Trait.AS_TYPED) && !number.text().equals(token.text()))
                    ? word
                    : number;
        } catch (BadInput notOfThisType) {
            return word;
        }
    }

    /** Whether the first value makes this a stream of words. A mistyped number, such as 1O or 1.2.3, must not. */
    private boolean isWord(Token token) {
        return token.quoted()
                || (Character.isLetter(token.text().codePointAt(0))
                        && Numbers.parse(token.text(), scenario.numbers()) == null);
    }

    private boolean sortsWords() {
        return !elements.isEmpty()
                && aggregation.is(Trait.SORTS_WORDS)
                && elements.get(0).value() instanceof Value.Word;
    }

    private void push(Value typed, String typedTime) {
        Value value = sortsWords() ? new Value.Word(typed.text()) : typed;
        aggregation.check(value);
        if (timed || !typedTime.isEmpty()) {
            stamp(typedTime);
        }
        while (mustEvict()) {
            pop();
            automatic.set(done());
        }
        if (size() == aggregation.windowLimit()) {
            throw new BadInput(TEXT.get("windowLimit", aggregation.title(), Messages.count(aggregation.windowLimit())));
        }
        reserve(1);
        elements.add(new Element(elements.size(), value));
        pushesAfter[done()] = elements.size();
    }

    /** A value without a time comes one second after the one before. */
    private void stamp(String typedTime) {
        int arrival = elements.size();
        long previous = arrival == 0 || !timed ? -Durations.SECOND : times[arrival - 1];
        long time = typedTime.isEmpty() ? previous + Durations.SECOND : Durations.parse(typedTime);
        if (time < previous) {
            throw new BadInput(TEXT.get("timeBackwards", Durations.write(time), Durations.write(previous)));
        }
        if (timed) {
            times = arrival < times.length ? times : Arrays.copyOf(times, 2 * arrival + 16);
            times[arrival] = time;
        }
    }

    private boolean mustEvict() {
        if (scenario.window() instanceof WindowSize.Time window) {
            return size() > 0 && times[popped] <= times[elements.size()] - window.nanos();
        }
        return scenario.window() instanceof WindowSize.Count window && size() >= window.values();
    }

    private void pop() {
        reserve(1);
        popped++;
        pushesAfter[done()] = elements.size();
    }

    private void reserve(long operations) {
        // Every operation passes here. A short script is over before cancelling it would help.
        if (done() % 4096 == 4095) {
            Cancellation.check();
        }
        if (done() + operations > Operations.LIMIT) {
            throw new BadInput(TEXT.get("tooMany", Messages.count(Operations.LIMIT)));
        }
        if (done() + operations >= pushesAfter.length) {
            pushesAfter = Arrays.copyOf(pushesAfter, 2 * (done() + (int) operations));
        }
    }

    private int size() {
        return elements.size() - popped;
    }

    private int done() {
        return elements.size() + popped;
    }
}
