package swlab.engine.aggregation;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** The arrival number of the maximum, from 0. Of equal values the newest wins, as in the deque; a NaN beats all. */
final class Argmax extends Selection<Element> {
    Argmax() {
        super("argmax", Trait.SELECTIVE);
    }

    @Override
    public Optional<Element> unit(Element element) {
        return Optional.of(element);
    }

    @Override
    boolean replaces(Element older, Element newer) {
        return Value.compare(newer.value(), older.value()) >= 0;
    }

    @Override
    public @Nullable Value finalize(Optional<Element> greatest) {
        return greatest.isEmpty() ? null : new Value.Whole(greatest.get().arrival());
    }

    @Override
    public String show(Optional<Element> greatest) {
        return greatest.map(element -> element.text() + " #" + element.arrival())
                .orElseGet(() -> super.show(greatest));
    }

    @Override
    public String inSentence(Value position, List<Element> stream) {
        return TEXT.get("argmax.sentence", stream.get((int) position.asDouble()).text(), position.text());
    }
}
