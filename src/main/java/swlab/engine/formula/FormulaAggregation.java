package swlab.engine.formula;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The user's own aggregation. It believes what the formulas claim, so that a false claim can be watched failing. */
public final class FormulaAggregation extends LabAggregation<Fields> {
    public static final String ID = "custom";
    private static final Messages OWN = Messages.of(FormulaAggregation.class);
    private static final double[] NOTHING = {};

    private final Definition definition;
    private final NumberType numbers;
    private final boolean single;
    private final Fields empty;
    private final boolean needsBrackets;
    private final boolean needsEmpty;

    public FormulaAggregation(Definition definition, NumberType numbers) {
        super(ID, Stream.of(Trait.values()).filter(definition::claims).toArray(Trait[]::new));
        if (numbers == NumberType.INTEGER) {
            throw new BadInput(OWN.get("noIntegers"));
        }
        this.definition = definition;
        this.numbers = numbers;
        this.single = numbers == NumberType.FLOAT;
        this.empty = evaluate(definition.empty, NOTHING, NOTHING);
        this.needsEmpty = LawChecker.breaksAtOnce(this, Law.IDENTITY);
        this.needsBrackets = needsEmpty || LawChecker.breaksAtOnce(this, Law.ASSOCIATIVITY);
    }

    @Override
    public Fields empty() {
        return empty;
    }

    @Override
    public Fields unit(Element element) {
        double arrival = single ? (float) element.arrival() : (double) element.arrival();
        return evaluate(definition.unit, new double[] {element.number(), arrival}, NOTHING);
    }

    @Override
    public Fields combine(Fields older, Fields newer) {
        return evaluate(definition.combine, older.numbers, newer.numbers);
    }

    @Override
    public Fields subtract(Fields whole, Fields oldest) {
        return is(Trait.INVERTIBLE)
                ? evaluate(definition.inverse, whole.numbers, oldest.numbers)
                : super.subtract(whole, oldest);
    }

    @Override
    public @Nullable Value finalize(Fields fields) {
        Term term = definition.result;
        while (term instanceof Term.Choice choice) {
            term = choice.condition().evaluate(fields.numbers, NOTHING, single) != 0 ? choice.yes() : choice.no();
        }
        return term instanceof Term.None ? null : numbers.of(term.evaluate(fields.numbers, NOTHING, single));
    }

    @Override
    public String show(Fields fields) {
        Value[] values = Arrays.stream(fields.numbers).mapToObj(numbers::of).toArray(Value[]::new);
        return values.length == 1 ? values[0].text() : tuple(values);
    }

    @Override
    public Object json(Fields fields) {
        if (definition.fields.size() == 1) {
            return numbers.of(fields.numbers[0]);
        }
        Map<String, Value> named = new LinkedHashMap<>();
        for (int i = 0; i < fields.numbers.length; i++) {
            named.put(definition.fields.get(i), numbers.of(fields.numbers[i]));
        }
        return named;
    }

    @Override
    public String title() {
        return definition.name.isEmpty() ? OWN.get("title") : definition.name;
    }

    @Override
    public String noun() {
        return OWN.get("noun");
    }

    @Override
    public String legend() {
        return definition.fields.size() == 1 ? "" : "(" + String.join(", ", definition.fields) + ")";
    }

    @Override
    public String whyNot(Trait trait) {
        return OWN.get("not." + trait.name().toLowerCase(Locale.ROOT));
    }

    @Override
    public String operator() {
        return COMBINE_SIGN;
    }

    @Override
    protected boolean valueStandsForUnit() {
        return definition.fields.size() > 1;
    }

    @Override
    public boolean needsBrackets() {
        return needsBrackets;
    }

    @Override
    public boolean needsEmpty() {
        return needsEmpty;
    }

    /** Each combine may come with a unit, an inverse and a finalize, so their costs count too. */
    @Override
    public int weight(int windowSize) {
        int cost = Stream.of(definition.unit, definition.combine, definition.inverse, List.of(definition.result))
                .flatMap(List::stream)
                .mapToInt(Term::cost)
                .sum();
        return 1 + definition.fields.size() + cost / 2;
    }

    Definition definition() {
        return definition;
    }

    public NumberType numbers() {
        return numbers;
    }

    private Fields evaluate(List<Term> terms, double[] a, double[] b) {
        double[] fields = new double[terms.size()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = terms.get(i).evaluate(a, b, single);
        }
        return new Fields(fields);
    }
}
