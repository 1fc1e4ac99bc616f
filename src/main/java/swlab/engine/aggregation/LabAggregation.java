package swlab.engine.aggregation;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.engine.exact.Reference;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** An aggregation over the lab's values that can also describe itself. Instances hold no state. */
public abstract class LabAggregation<A> implements Aggregation<Element, A, Value> {
    /** The sign for a combine that has none of its own. A dot would be read as a multiplication. */
    public static final String COMBINE_SIGN = "⊕";

    protected static final Messages TEXT = Messages.of(LabAggregation.class);

    private final String id;
    private final Set<Trait> traits;

    protected LabAggregation(String id, Trait... traits) {
        this.id = id;
        this.traits = Set.of(traits);
    }

    /** Returns the name that a scenario uses, with the parameter if there is one: {@code quantile 0.9}. */
    public final String id() {
        return id;
    }

    /** The id without its parameter. */
    public final String name() {
        return id.contains(" ") ? id.substring(0, id.indexOf(' ')) : id;
    }

    /** The same aggregation with another parameter, as typed after its name. */
    LabAggregation<?> with(String parameter) {
        throw new BadInput(TEXT.get("noParameter", name(), BadInput.quote(parameter)));
    }

    /** One sentence on why it lacks a trait: {@link Trait#INVERTIBLE}, {@link Trait#COMMUTATIVE} or {@link Trait#SELECTIVE}. */
    public String whyNot(Trait trait) {
        String key = "not." + trait.name().toLowerCase(Locale.ROOT);
        return TEXT.has(name() + "." + key) ? TEXT.get(name() + "." + key) : TEXT.get(key, title());
    }

    public final boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** Returns the name for menus, such as "Max". */
    public String title() {
        return TEXT.get(name() + ".title", parameter());
    }

    /** Returns the name that follows "the" in a sentence, such as "maximum". */
    public String noun() {
        return TEXT.get(name() + ".noun", parameter());
    }

    /** An aggregate in full, as a cell or the table shows it. */
    public abstract String show(A aggregate);

    /** An aggregate for JSON: null, a {@link Value}, a string, a number, or a list or map of those. */
    public @Nullable Object json(A aggregate) {
        return finalize(aggregate);
    }

    /** The sign written between operands, or null if combine is written as a function. */
    public @Nullable String operator() {
        return null;
    }

    /** The name of combine when it is written as a function. */
    public String function() {
        return "combine";
    }

    /** What the parts of a shown aggregate are, as in {@code (sum, count)}; empty if it explains itself. */
    public String legend() {
        return TEXT.has(name() + ".legend") ? TEXT.get(name() + ".legend") : "";
    }

    /**
     * Writes one value for an {@link #expression}: either the value itself, or its aggregate if the value could
     * mislead.
     */
    public final String term(Element element) {
        return valueStandsForUnit() ? element.text() : show(unit(element));
    }

    /** Whether an expression may show a value in place of its aggregate, because nobody could confuse the two. */
    protected boolean valueStandsForUnit() {
        return operator() == null || COMBINE_SIGN.equals(operator());
    }

    /** Whether its result plainly depends on the grouping, so that an expression has to show that. */
    public boolean needsBrackets() {
        return false;
    }

    /** Whether combining with empty plainly changes its result, so that an expression has to show that too. */
    public boolean needsEmpty() {
        return false;
    }

    /** Writes the combine of some terms, oldest first: {@code 2+3+4} or {@code max(2,3,4)}. */
    public final String expression(List<String> terms, boolean spaced) {
        String operator = operator();
        if (terms.size() == 1) {
            return terms.get(0);
        }
        if (operator == null) {
            return function() + "(" + String.join(spaced ? ", " : ",", terms) + ")";
        }
        // The glyph of the combine sign is wider than a digit and would touch its neighbours.
        StringJoiner joined =
                new StringJoiner(spaced || operator.equals(COMBINE_SIGN) ? " " + operator + " " : operator);
        for (int i = 0; i < terms.size(); i++) {
            String term = terms.get(i);
            joined.add(i > 0 && term.startsWith("-") ? "(" + term + ")" : term);
        }
        return joined.toString();
    }

    /** Whether its inverse is a minus, so that it may be written and called one. */
    public final boolean invertsByMinus() {
        return "+".equals(operator());
    }

    /** The inverse applied to two terms: {@code 9 − 2} or {@code inverse(9, 2)}. */
    public final String inverseExpression(String whole, String oldest) {
        return invertsByMinus()
                ? whole + " − " + (oldest.startsWith("-") ? "(" + oldest + ")" : oldest)
                : "inverse(" + whole + ", " + oldest + ")";
    }

    /** Words a result to follow "the {@link #noun} is". Returns null if its plain text will do. */
    public @Nullable String inSentence(Value result, List<Element> stream) {
        return null;
    }

    /** Takes the oldest part out of an aggregate. Only an {@link Trait#INVERTIBLE} aggregation can. */
    public A subtract(A whole, A oldest) {
        throw new UnsupportedOperationException(id + " has no inverse");
    }

    /** The two numbers whose sum or difference decides a combine or a subtraction, for the bit view; empty for none. */
    public List<Value> addends(A left, A right, boolean subtracts) {
        return List.of();
    }

    /** Whether a combine picks the newer operand. Ask this only of a {@link Trait#SELECTIVE} aggregation. */
    public boolean keepsNewer(A older, A newer) {
        return combine(older, newer).equals(newer);
    }

    /** Combines some values from the oldest to the newest, starting with the empty aggregate. */
    public final A combineAll(List<Element> values) {
        A aggregate = empty();
        for (Element value : values) {
            aggregate = combine(aggregate, unit(value));
        }
        return aggregate;
    }

    /** Whether it is selective and keeps a 1 when a 2 arrives, as min does. */
    public final boolean picksLower() {
        return is(Trait.SELECTIVE)
                && !keepsNewer(unit(new Element(0, new Value.Real(1))), unit(new Element(1, new Value.Real(2))));
    }

    /** A fresh exact reference, or null if this aggregation never rounds or estimates. */
    public @Nullable Reference reference() {
        return null;
    }

    /** Whether even small whole numbers can give a result that is off in its last digits. */
    public boolean roundsIntegers() {
        return false;
    }

    /** The most values a window may hold; lower for aggregates that grow with the window. */
    public int windowLimit() {
        return Integer.MAX_VALUE;
    }

    /** Estimates the cost of one combine at this window size, in additions. It decides which runs are too long. */
    public int weight(int windowSize) {
        return 1;
    }

    /** Throws {@link BadInput} for a value that this aggregation cannot take. */
    public void check(Value value) {}

    /** A small bar chart of an aggregate, heights from 0 to 1, such as a sketch's registers; empty for none. */
    public List<Double> bars(A aggregate) {
        return List.of();
    }

    /** Several fields as one short text: {@code (6, 3)}. */
    protected static String tuple(Value... fields) {
        return Stream.of(fields).map(Value::text).collect(Collectors.joining(", ", "(", ")"));
    }

    private String parameter() {
        return id.substring(name().length()).strip();
    }
}
