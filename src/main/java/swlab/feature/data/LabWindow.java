package swlab.feature.data;

import java.math.BigInteger;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.feature.csv.Gap;
import swlab.feature.data.fast.DoubleWindow;
import swlab.window.Window;

/** Lets a window over the lab's boxed values stand where one over plain doubles is expected. */
final class LabWindow implements DoubleWindow {
    private final Window<Element, Value> window;
    private final LabAggregation<?> aggregation;
    private final int limit;
    private int arrival;
    private @Nullable String word;
    private @Nullable Value result;

    LabWindow(Window<Element, Value> window, LabAggregation<?> aggregation, int limit) {
        this.window = window;
        this.aggregation = aggregation;
        this.limit = limit;
    }

    /** Sets what the next push needs besides its number: its row, and its word or the digits of a long whole number. */
    void describeNext(int row, @Nullable String text) {
        arrival = row;
        word = text;
    }

    @Nullable
    String text() {
        boolean longWhole =
                result instanceof Value.Whole whole && whole.number().bitLength() > 49;
        return result != null && (longWhole || result instanceof Value.Word) ? result.text() : null;
    }

    @Override
    public void push(double x) {
        if (window.size() == limit) {
            throw new BadInput(
                    Messages.of(LabWindow.class).get("windowLimit", aggregation.title(), Messages.count(limit)));
        }
        Value value = word == null
                ? new Value.Real(x)
                : Double.isNaN(x) || aggregation.is(Trait.AS_TYPED)
                        ? new Value.Word(word)
                        : new Value.Whole(new BigInteger(word));
        aggregation.check(value);
        window.push(new Element(arrival, value));
    }

    @Override
    public void pop() {
        try {
            window.pop();
        } catch (NoSuchElementException nothingToRemove) {
            throw new BadInput(Messages.of(Mistake.class).get("brokeDown"));
        }
    }

    @Override
    public int size() {
        return window.size();
    }

    @Override
    public double eval() {
        result = window.eval();
        return result == null ? Gap.VALUE : result.asDouble();
    }
}
