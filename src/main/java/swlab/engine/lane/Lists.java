package swlab.engine.lane;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Views of lists, so that drawing a few items of a large window does not touch them all. */
public final class Lists {
    private Lists() {}

    public static <T, R extends @Nullable Object> List<R> transform(List<T> list, Function<T, R> function) {
        return new View<>(list, index -> function.apply(list.get(index)));
    }

    public static <T> List<T> reverse(List<T> list) {
        return new View<>(list, index -> list.get(list.size() - 1 - index));
    }

    private static final class View<R extends @Nullable Object> extends AbstractList<R> implements RandomAccess {
        private final List<?> source;
        private final IntFunction<R> item;

        View(List<?> source, IntFunction<R> item) {
            this.source = source;
            this.item = item;
        }

        @Override
        public R get(int index) {
            return item.apply(index);
        }

        @Override
        public int size() {
            return source.size();
        }
    }
}
