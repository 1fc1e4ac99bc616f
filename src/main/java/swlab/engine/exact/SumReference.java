package swlab.engine.exact;

import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** The reference for any result that follows from the window's exact sum and its count. */
public final class SumReference implements Reference {
    /** Turns the sum and the count into the result. */
    public interface Finish {
        @Nullable
        Value apply(ExactSum sum, int count);
    }

    private final ExactSum sum = new ExactSum();
    private final Finish finish;
    private int count;

    public SumReference(Finish finish) {
        this.finish = finish;
    }

    @Override
    public void add(Element newest) {
        sum.add(newest.value(), 1);
        count++;
    }

    @Override
    public void remove(Element oldest) {
        sum.add(oldest.value(), -1);
        count--;
    }

    @Override
    public @Nullable Value result() {
        return finish.apply(sum, count);
    }
}
