package swlab.feature.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import swlab.engine.input.Token;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/**
 * Worksheets or questions that differ in their values, made from consecutive seeds.
 *
 * @param count 0 for the scenario as it is written
 */
public record Variants(int firstSeed, int count) {
    public static final Variants NONE = new Variants(1, 0);
    static final int MOST_ROWS = 10_000;

    private static final int MOST = 500;
    private static final int LAST_FIRST_SEED = 999_999_999;

    /** Throws {@link BadInput} for numbers out of range. */
    public static Variants of(int firstSeed, int count) {
        Messages text = Messages.of(Variants.class);
        if (count < 1 || count > MOST) {
            throw new BadInput(text.get("badVariants", MOST));
        }
        if (firstSeed < 0 || firstSeed > LAST_FIRST_SEED) {
            throw new BadInput(text.get("badSeed", Messages.count(LAST_FIRST_SEED)));
        }
        return new Variants(firstSeed, count);
    }

    IntStream seeds() {
        return IntStream.range(firstSeed, firstSeed + count);
    }

    /** Pushed values change places and generated ones are drawn anew. Pops and times stay, so every sheet has the same rows. */
    static Scenario of(Scenario scenario, int seed) {
        // Random alone starts much alike from neighbouring seeds.
        Random random = new Random(new SplittableRandom(seed).nextLong());
        List<Token> values = new ArrayList<>();
        for (Command command : scenario.commands()) {
            if (command instanceof Command.Push push) {
                singly(push).forEach(values::add);
            }
        }
        Collections.shuffle(values, random);
        Iterator<Token> next = values.iterator();
        List<Command> commands = new ArrayList<>();
        for (Command command : scenario.commands()) {
            if (command instanceof Command.Push push) {
                commands.add(new Command.Push(
                        singly(push).map(place -> at(next.next(), place.time())).toList(), push.line()));
            } else if (command instanceof Command.Generate old) {
                commands.add(
                        new Command.Generate(old.shape(), old.count(), random.nextInt(Integer.MAX_VALUE), old.line()));
            } else {
                commands.add(command);
            }
        }
        return scenario.withCommands(commands);
    }

    private static Token at(Token value, String time) {
        return new Token(value.text(), value.quoted(), time);
    }

    private static Stream<Token> singly(Command.Push push) {
        return push.tokens().stream().flatMap(token -> {
            Token.Range range = token.range();
            return range == null
                    ? Stream.of(token)
                    : LongStream.range(0, range.count())
                            .mapToObj(index -> new Token(Long.toString(range.get(index)), false, token.time()));
        });
    }
}
