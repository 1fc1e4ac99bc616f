package swlab.engine.exact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import swlab.engine.value.Element;

/** Cuts a stream into blocks, and summarizes each only once. */
final class Blocks<S> {
    private static final int BLOCK = 512;

    private final List<Element> stream;
    private final Function<List<Element>, S> summarize;
    private final Map<Integer, S> known = new HashMap<>();

    Blocks(List<Element> stream, Function<List<Element>, S> summarize) {
        this.stream = stream;
        this.summarize = summarize;
    }

    /** The summaries that together cover a stretch, oldest first. */
    List<S> covering(int from, int to) {
        List<S> parts = new ArrayList<>();
        for (int start = from; start < to; ) {
            int end = Math.min(to, (start / BLOCK + 1) * BLOCK);
            List<Element> part = stream.subList(start, end);
            parts.add(
                    part.size() == BLOCK
                            ? known.computeIfAbsent(start, unused -> summarize.apply(part))
                            : summarize.apply(part));
            start = end;
        }
        return parts;
    }
}
