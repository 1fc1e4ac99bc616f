package swlab.feature.bench.subject;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Invertible;
import swlab.aggregation.Selective;

/** An aggregation that any algorithm can be handed. {@link Contender#fits} keeps each from calling what is missing. */
interface Rule<T, A> extends Selective<T, A, T>, Invertible<T, A, T> {
    @Override
    default boolean keepsNewer(A older, A newer) {
        throw new UnsupportedOperationException();
    }

    @Override
    default A subtract(A whole, A oldest) {
        throw new UnsupportedOperationException();
    }

    /** Empty is a value that loses to every input: an Optional would add an allocation that Rust does not have. */
    record Extreme<T>(Arithmetic<T> values, boolean max, boolean deepCopy, T empty) implements Rule<T, T> {
        @Override
        public T unit(T value) {
            return value;
        }

        @Override
        public boolean keepsNewer(T older, T newer) {
            int order = values.compare(newer, older);
            return max ? order >= 0 : order <= 0;
        }

        @Override
        public T combine(T older, T newer) {
            T winner = keepsNewer(older, newer) ? newer : older;
            return deepCopy ? values.copy(winner) : winner;
        }

        @Override
        public T finalize(T aggregate) {
            return aggregate;
        }
    }

    record Sum<T>(Arithmetic<T> values, T empty) implements Rule<T, T> {
        @Override
        public T unit(T value) {
            return value;
        }

        @Override
        public T combine(T older, T newer) {
            return values.add(older, newer);
        }

        @Override
        public T subtract(T whole, T oldest) {
            return values.subtract(whole, oldest);
        }

        @Override
        public T finalize(T aggregate) {
            return aggregate;
        }
    }

    record Total<T>(T sum, int count) {}

    record Mean<T>(Arithmetic<T> values, Total<T> empty) implements Rule<T, Total<T>> {
        @Override
        public Total<T> unit(T value) {
            return new Total<>(value, 1);
        }

        @Override
        public Total<T> combine(Total<T> older, Total<T> newer) {
            return new Total<>(values.add(older.sum, newer.sum), older.count + newer.count);
        }

        @Override
        public Total<T> subtract(Total<T> whole, Total<T> oldest) {
            return new Total<>(values.subtract(whole.sum, oldest.sum), whole.count - oldest.count);
        }

        @Override
        public @Nullable T finalize(Total<T> total) {
            return total.count == 0 ? null : values.divide(total.sum, total.count);
        }
    }

    /** Reports every combine, subtraction and comparison. */
    record Counted<T, A>(Rule<T, A> rule, Runnable tick) implements Rule<T, A> {
        @Override
        public A empty() {
            return rule.empty();
        }

        @Override
        public A unit(T value) {
            return rule.unit(value);
        }

        @Override
        public boolean keepsNewer(A older, A newer) {
            tick.run();
            return rule.keepsNewer(older, newer);
        }

        @Override
        public A combine(A older, A newer) {
            tick.run();
            return rule.combine(older, newer);
        }

        @Override
        public A subtract(A whole, A oldest) {
            tick.run();
            return rule.subtract(whole, oldest);
        }

        @Override
        public @Nullable T finalize(A aggregate) {
            return rule.finalize(aggregate);
        }
    }
}
