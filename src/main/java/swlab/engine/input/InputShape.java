package swlab.engine.input;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;

/** The inputs that {@code generate} makes. A seed gives the same values on every machine and in every release. */
public enum InputShape {
    RANDOM,
    ASCENDING,
    DESCENDING,
    SAWTOOTH,
    TIES,
    SPIKES,
    PRICES;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return Messages.of(InputShape.class).get("shape." + id());
    }

    public static InputShape parse(String typed) {
        List<String> ids = Stream.of(values()).map(InputShape::id).toList();
        int index = ids.indexOf(typed.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new BadInput(
                    Messages.of(InputShape.class).get("notShape", BadInput.quote(typed), Spelling.advice(typed, ids)));
        }
        return values()[index];
    }

    /** Returns whole numbers, except for prices, which have two decimals. */
    public double[] generate(int count, long seed) {
        // Random's algorithm is fixed by its specification; the multiplier keeps neighbouring seeds apart.
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        int tooth = Math.max(4, (int) Math.sqrt(count));
        int range = Math.max(99, count);
        long cents = 10_000;
        double[] values = new double[count];
        for (int i = 0; i < count; i++) {
            values[i] = switch (this) {
                case RANDOM -> 1 + random.nextInt(range);
                case ASCENDING -> i + 1;
                case DESCENDING -> count - i;
                case SAWTOOTH -> 1 + i % tooth;
                case TIES -> 7;
                case SPIKES -> random.nextInt(8) == 0 ? 50 + random.nextInt(50) : 1 + random.nextInt(9);
                case PRICES -> {
                    cents = Math.max(1, cents + random.nextInt(101) - 50);
                    yield cents / 100.0;
                }
            };
        }
        return values;
    }
}
