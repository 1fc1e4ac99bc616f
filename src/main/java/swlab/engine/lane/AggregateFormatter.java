package swlab.engine.lane;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.text.Messages;
import swlab.engine.value.Cut;
import swlab.engine.value.Digits;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * Writes aggregates, expressions and lists the same way in every lane. A range of arrivals does not include its end.
 *
 * @param mostItems a longer list is written without its middle
 */
public record AggregateFormatter<A>(LabAggregation<A> aggregation, Tape tape, int mostItems) {
    private static final Messages TEXT = Messages.of(AggregateFormatter.class);
    private static final int LONGEST_IN_SENTENCE = 26;
    private static final int MOST_TERMS = 6;
    private static final int MOST_BRACKETS = 4;

    private static final int SAMPLE = 12;

    /** Longer aggregates are shortened in any picture. */
    private static final int MOST_CHARACTERS = 19;

    /** A longer list is written without its middle. */
    public static final int MOST_ITEMS = 8;

    public AggregateFormatter(LabAggregation<A> aggregation, Tape tape) {
        this(aggregation, tape, MOST_ITEMS);
    }

    public static String result(@Nullable Value result) {
        return result == null ? TEXT.get("noResult") : result.text().isEmpty() ? "\"\"" : result.text();
    }

    /** Shortens a text for use in a sentence. A single double always stays whole. */
    public static String brief(String text) {
        if (text.length() <= LONGEST_IN_SENTENCE) {
            return text;
        }
        String rounded = text.length() > 10 * LONGEST_IN_SENTENCE ? text : Digits.shorten(text, 4);
        return rounded.codePointCount(0, rounded.length()) <= LONGEST_IN_SENTENCE + 8
                ? rounded
                : Cut.middle(rounded, LONGEST_IN_SENTENCE + 1);
    }

    /** Shortens a value for use in a sentence. The digits in a word are not rounded. */
    public static String brief(Element element) {
        return element.value() instanceof Value.Word ? briefWord(element.text()) : brief(element.text());
    }

    /** Shortens an aggregate or a result of a stream, which may hold words. */
    public static String brief(String text, Tape of) {
        return of.hasWords() ? briefWord(text) : brief(text);
    }

    private static String briefWord(String text) {
        return Cut.middleOfWord(text, LONGEST_IN_SENTENCE + 8);
    }

    /** Writes a text such as "… 992 more". */
    public static String more(int hidden) {
        return TEXT.get("more", Messages.count(hidden));
    }

    /** Items by index, with the middle of a long list left out. */
    public static String list(int count, IntFunction<String> item) {
        return list(count, item, MOST_ITEMS);
    }

    /** Writes a list, and leaves out its middle if it has more than {@link #mostItems} items. */
    public String items(int count, IntFunction<String> item) {
        return list(count, item, mostItems);
    }

    private static String list(int count, IntFunction<String> item, int most) {
        if (count <= most) {
            return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
        }
        return String.join(
                ", ",
                item.apply(0),
                item.apply(1),
                item.apply(2),
                more(count - 5),
                item.apply(count - 2),
                item.apply(count - 1));
    }

    public String texts(List<String> texts) {
        return items(texts.size(), i -> brief(texts.get(i), tape));
    }

    public String values(List<Element> elements) {
        return items(elements.size(), i -> brief(elements.get(i)));
    }

    /** An aggregate, for a sentence. */
    public String show(A aggregate) {
        return brief(aggregation.show(aggregate), tape);
    }

    /** How many characters an aggregate usually has, judging by a few values of the first window. */
    public int usualLength() {
        A aggregate = aggregation.empty();
        int longest = tape.longestText();
        List<Element> elements = tape.elements();
        int window = Math.min(elements.size(), tape.largestWindow());
        for (Element element : elements.subList(Math.max(0, window - SAMPLE), window)) {
            aggregate = aggregation.combine(aggregate, aggregation.unit(element));
            longest = Math.max(longest, aggregation.show(aggregate).length());
        }
        // Ten times as many values add a digit to a sum.
        int more = window <= SAMPLE || aggregation.is(Trait.SELECTIVE)
                ? 0
                : (int) Math.ceil(Math.log10((double) window / SAMPLE));
        return Math.min(MOST_CHARACTERS, longest + more);
    }

    /** How many fields an aggregate is written with. */
    public int fields() {
        return tape.elements().isEmpty() ? 1 : TupleNotation.fields(aggregation.show(aggregation.unit(tape.get(0))));
    }

    /** How many characters a narrow cell needs for an aggregate. Fields can be stacked, or give way to their result. */
    public int narrowLength() {
        return fields() > 1 ? "→≈1.5".length() : usualLength();
    }

    /** {@code 2+3+4}, or {@code 2+3+…+9} for a long range. */
    public String expression(int from, int to) {
        return from == to ? show(aggregation.empty()) : aggregation.expression(terms(from, to, MOST_TERMS, 2), false);
    }

    /** Writes the expression of any values, in the order given. */
    public String expression(List<Element> elements) {
        int count = elements.size();
        IntFunction<String> term = index -> term(elements.get(index).arrival());
        List<String> terms = count <= MOST_TERMS
                ? IntStream.range(0, count).mapToObj(term).toList()
                : List.of(term.apply(0), term.apply(1), "…", term.apply(count - 1));
        return count == 0 ? show(aggregation.empty()) : aggregation.expression(terms, false);
    }

    /** Writes the expression of one range followed by another. The place where they meet is never left out. */
    public String expression(int from, int to, int thenFrom, int thenTo) {
        if (from == to || thenFrom == thenTo) {
            return from == to ? expression(thenFrom, thenTo) : expression(from, to);
        }
        int most = to - from + thenTo - thenFrom <= MOST_TERMS ? MOST_TERMS : 4;
        List<String> terms = new ArrayList<>(terms(from, to, most, 1));
        terms.addAll(terms(thenFrom, thenTo, most, 1));
        return aggregation.expression(terms, false);
    }

    /** The expression of a range that was combined with empty and then from its oldest value on: {@code (0 ⊕ 1) ⊕ 2}. */
    public String fromOldest(int from, int to) {
        return fold(from, to, false);
    }

    /**
     * Writes a range that was combined from its newest value on: {@code 1 ⊕ (2 ⊕ 0)}. Here and in {@link #fromOldest},
     * brackets and the empty aggregate appear only if the aggregation needs them.
     */
    public String fromNewest(int from, int to) {
        return fold(from, to, true);
    }

    /** The expression or the value, as the viewer has chosen. */
    public String label(A aggregate, int from, int to, boolean expressions) {
        return expressions ? expression(from, to) : show(aggregate);
    }

    /** Writes the operands of a call, such as {@code 7 + 11}. */
    public String operands(CountingAggregation.Call<A> call) {
        String left = show(call.left());
        String right = show(call.right());
        return call.subtracts()
                ? aggregation.inverseExpression(left, right)
                : aggregation.expression(List.of(left, right), true);
    }

    /** Writes a call with its result, such as {@code 7 + 11 = 18}. */
    public String equation(CountingAggregation.Call<A> call) {
        return operands(call) + " = " + show(call.result());
    }

    /** Writes a text such as "1 combine" or "4 combines". */
    public static String combines(long count) {
        return TEXT.get("combines", Messages.count(count));
    }

    public static String comparisons(long count) {
        return TEXT.get("comparisons", Messages.count(count));
    }

    private String fold(int from, int to, boolean newestFirst) {
        if (!aggregation.needsBrackets() || from == to) {
            return expression(from, to);
        }
        boolean whole = to - from <= MOST_BRACKETS;
        int combines = !whole ? MOST_BRACKETS - 1 : aggregation.needsEmpty() ? to - from : to - from - 1;
        String folded = !whole
                ? "(…)"
                : aggregation.needsEmpty() ? brief(show(aggregation.empty()), tape) : term(newestFirst ? to - 1 : from);
        for (int left = combines; left > 0; left--) {
            List<String> operands =
                    newestFirst ? List.of(term(from + left - 1), folded) : List.of(folded, term(to - left));
            folded = aggregation.expression(operands, true);
            folded = left > 1 ? "(" + folded + ")" : folded;
        }
        return folded;
    }

    /** Returns the terms of a range. If there are too many, it keeps only the leading ones and the last. */
    private List<String> terms(int from, int to, int most, int leading) {
        boolean whole = to - from <= most;
        Stream<String> first =
                IntStream.range(from, whole ? to : from + leading).mapToObj(this::term);
        return (whole ? first : Stream.concat(first, Stream.of("…", term(to - 1)))).toList();
    }

    private String term(int arrival) {
        return brief(aggregation.term(tape.get(arrival)), tape);
    }
}
