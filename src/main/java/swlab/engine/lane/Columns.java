package swlab.engine.lane;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import swlab.engine.picture.Face;
import swlab.engine.picture.Rect;

/**
 * Where each stream element stands, left to right. The tape and all lanes share these, so position means time. A long
 * stream is shown a page at a time, and a large window with gaps.
 */
public final class Columns {
    /** With fewer columns than this, the two ends of a window and a gap between them would not fit. */
    public static final int FEWEST = 5;

    /** Longer values are rounded. */
    public static final int MOST_CHARACTERS = 6;

    /** The share of a cell's width that its digits may fill. */
    private static final double FILLED = 0.85;

    /** A gap's width, in columns. */
    private static final double GAP = 1.6;

    /** The arrivals from {@code from} up to {@code to}, which have no columns of their own. */
    public record Gap(int from, int to, double left, double right) {}

    private final NavigableMap<Integer, Double> lefts = new TreeMap<>();
    private final List<Gap> gaps = new ArrayList<>();
    private final double pitch;
    private final double margin;
    private final double start;
    private final int first;
    private final int end;
    private final int longestText;

    private Columns(Tape tape, int first, int end, NavigableSet<Integer> shown, Rect area, double widest) {
        this.first = first;
        this.end = end;
        longestText = shown.stream()
                .mapToInt(arrival -> tape.get(arrival).text().length())
                .max()
                .orElse(1);
        double slots = slotsFor(shown);
        pitch = Math.min(widest, area.width() / Math.max(1, slots));
        margin = Math.min(4, pitch / 18);
        start = area.x() + (area.width() - pitch * Math.max(1, slots)) / 2;
        double x = start;
        for (int arrival : shown) {
            Integer previous = shown.lower(arrival);
            if (previous != null && previous < arrival - 1) {
                gaps.add(new Gap(previous + 1, arrival, x + margin, x + GAP * pitch - margin));
                x += GAP * pitch;
            }
            lefts.put(arrival, x);
            x += pitch;
        }
    }

    /**
     * Lays out the columns around the window {@code [first, end)}, each between the narrowest and the widest pitch. The
     * first arrival in focus always gets one, even if that makes them a little narrower.
     */
    public static Columns of(
            Tape tape, int first, int end, List<Integer> focus, Rect area, double narrowest, double widest) {
        int total = tape.elements().size();
        int slots = Math.max(FEWEST, (int) (area.width() / narrowest));
        NavigableSet<Integer> shown = new TreeSet<>();
        if (total <= slots || end - first + 2 <= slots) {
            // A small window needs no more than a few columns on each side, and leaves the rest to larger digits.
            int count = total <= slots ? total : Math.min(slots, Math.max(12, tape.largestWindow() + 6));
            int stride = Math.max(1, count - tape.largestWindow() - 1);
            int from = Math.min(total - count, Math.max(0, first - 1) / stride * stride);
            IntStream.range(from, from + count).forEach(shown::add);
            return new Columns(tape, first, end, shown, area, widest);
        }
        List<Integer> anchors = new ArrayList<>(List.of(first, end - 1));
        focus.stream().filter(arrival -> arrival >= first && arrival < end).forEach(anchors::add);
        IntConsumer offer = arrival -> {
            if (arrival >= Math.max(0, first - 1)
                    && arrival < Math.min(total, end + 1)
                    && shown.add(arrival)
                    && slotsFor(shown) > slots) {
                shown.remove(arrival);
            }
        };
        List.of(first, end - 1, first - 1).forEach(offer::accept);
        anchors.stream().skip(2).findFirst().ifPresent(shown::add);
        for (int reach = 0; reach < slots; reach++) {
            for (int anchor : anchors) {
                offer.accept(anchor - reach);
                offer.accept(anchor + reach);
            }
        }
        // One value takes less room than a gap that hides it.
        List.copyOf(shown).stream()
                .filter(arrival -> shown.contains(arrival + 2))
                .forEach(arrival -> shown.add(arrival + 1));
        return new Columns(tape, first, end, shown, area, widest);
    }

    private static double slotsFor(NavigableSet<Integer> shown) {
        return shown.size()
                + GAP
                        * (shown.stream()
                                        .filter(arrival -> !shown.contains(arrival - 1))
                                        .count()
                                - 1);
    }

    public double pitch() {
        return pitch;
    }

    /** The largest digits at which the values in view all fit their cells, so that a row has one size. */
    public double digitSize() {
        return (pitch - 2 * margin) * FILLED / width(longestText, 1);
    }

    /** The pitch at which a value of so many characters fits its cell in digits of a size. */
    public static double pitchFor(int characters, double size) {
        double cell = width(characters, size) / FILLED;
        return cell + Math.min(8, cell / 8) + 0.01;
    }

    private static double width(int characters, double size) {
        return Face.MONO.width("0", size) * Math.max(1, Math.min(MOST_CHARACTERS, characters));
    }

    /** Whether a range of arrivals is the whole window, whose aggregate is the result. */
    public boolean isWindow(int from, int to) {
        return from == first && to == end;
    }

    public boolean shows(int arrival) {
        return lefts.containsKey(arrival);
    }

    /** The arrivals in a range that have a column, in order. */
    public List<Integer> shown(int from, int to) {
        return from >= to ? List.of() : List.copyOf(lefts.subMap(from, to).keySet());
    }

    public List<Integer> shown() {
        return List.copyOf(lefts.keySet());
    }

    public List<Gap> gaps() {
        return gaps;
    }

    /** The x of the border just before an arrival. Inside a gap it is in proportion; off the page, at the nearer edge. */
    public double edge(int arrival) {
        Map.Entry<Integer, Double> before = lefts.floorEntry(arrival);
        Map.Entry<Integer, Double> after = lefts.ceilingEntry(arrival);
        if (before == null) {
            return start;
        }
        if (before.getKey() == arrival) {
            return before.getValue();
        }
        double share = after == null ? 0 : (arrival - before.getKey() - 1.0) / (after.getKey() - before.getKey() - 1);
        return before.getValue() + pitch + share * GAP * pitch;
    }

    /** A rectangle as wide as the arrivals in a range. */
    public Rect span(int from, int to, double y, double height) {
        double left = edge(from) + margin;
        return new Rect(left, y, Math.max(2, edge(to) - margin - left), height);
    }

    public Rect cell(int arrival, double y, double height) {
        return span(arrival, arrival + 1, y, height);
    }
}
