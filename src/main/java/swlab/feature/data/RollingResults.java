package swlab.feature.data;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.csv.Gap;

/** A result for every row of a {@link Dataset}. */
public final class RollingResults {
    private static final long MOST_CHARACTERS = 20_000_000;

    private final double[] numbers;
    private final Map<Integer, String> texts = new HashMap<>();

    /** Takes a fresh roller for each key. */
    public RollingResults(Dataset data, Supplier<Roller> rollers, RollingProgress progress) {
        numbers = new double[data.size()];
        long characters = 0;
        Roller roller = rollers.get();
        for (int row = 0; row < numbers.length; row++) {
            if ((row & RollingProgress.STRIDE) == 0) {
                progress.report((double) row / numbers.length);
            }
            if (row > 0 && data.startsKey(row)) {
                roller = rollers.get();
            }
            try {
                numbers[row] = roller.next(data.ticks(row), data.value(row), data.word(row));
            } catch (BadInput e) {
                throw e.at("", data.line(row));
            }
            String text = roller.text();
            if (text != null) {
                texts.put(row, text);
                characters += text.length();
            }
            if (characters > MOST_CHARACTERS) {
                throw new BadInput(Messages.of(RollingResults.class).get("tooMuchText"));
            }
        }
    }

    /** Returns the array itself. {@link Gap#VALUE} stands for no result. */
    public double[] numbers() {
        return numbers;
    }

    /** The result in full if a double cannot hold it. */
    @Nullable
    String longText(int row) {
        return texts.isEmpty() ? null : texts.get(row);
    }

    public String text(int row) {
        return texts.getOrDefault(row, Gap.is(numbers[row]) ? "" : Digits.of(numbers[row]));
    }
}
