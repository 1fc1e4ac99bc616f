package swlab.engine.lane;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Inspector;
import swlab.window.MonotonicDeque.Entry;
import swlab.window.PlainStack;
import swlab.window.Watchable;

/** What an algorithm holds, by the names that it gave. A lane draws from this, whichever class it came from. */
public final class State<A> {
    public enum Form {
        STACK,
        ROW,
        VARIABLE
    }

    /** A list, or a variable as a list of at most one item. The texts and the JSON are made only when they are read. */
    public record Part(String name, Form form, List<?> items, List<String> texts, List<@Nullable Object> json) {}

    private final LabAggregation<A> aggregation;
    private final Watchable<Element, A, Value> window;
    private final Map<String, Part> parts = new LinkedHashMap<>();
    private final Map<String, List<List<Element>>> covers = new HashMap<>();

    /** The window's lists are not copied, so the state is valid only until the window changes. */
    public State(Watchable<Element, A, Value> window, LabAggregation<A> aggregation) {
        this.aggregation = aggregation;
        this.window = window;
        window.inspect(new Reader());
    }

    /** How many values the algorithm takes the window to have. */
    public int size() {
        return window.size();
    }

    public Cells<Element, A> cells() {
        Cells<Element, A> cells = new Cells<>();
        cells.count(window);
        return cells;
    }

    /** Returns the lists and variables in the order in which the algorithm named them. */
    public List<Part> parts() {
        return List.copyOf(parts.values());
    }

    public boolean has(String name) {
        return parts.containsKey(name);
    }

    public Part part(String name) {
        return requireNonNull(parts.get(name), name);
    }

    public List<Element> values(String name) {
        return items(name);
    }

    public List<A> aggregates(String name) {
        return items(name);
    }

    public List<Entry<A>> entries(String name) {
        return items(name);
    }

    public A aggregate(String name) {
        return aggregates(name).get(0);
    }

    public double number(String name) {
        return this.<Number>items(name).get(0).doubleValue();
    }

    public int index(String name) {
        return (int) number(name);
    }

    /**
     * Returns the values that went into each aggregate of a list or variable. It is null unless the algorithm reports
     * them, as faulty versions do.
     */
    public @Nullable List<List<Element>> covers(String name) {
        return covers.get(name);
    }

    /** Everything in full, for JSON. */
    public Map<String, @Nullable Object> json() {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        parts.forEach((name, part) -> json.put(
                name,
                part.form() != Form.VARIABLE
                        ? part.json()
                        : part.json().isEmpty() ? null : part.json().get(0)));
        return json;
    }

    @SuppressWarnings("unchecked") // A lane asks for a name as the kind of thing that its algorithm gave.
    private <T> List<T> items(String name) {
        return (List<T>) part(name).items();
    }

    private final class Reader implements Inspector<Element, A> {
        @Override
        public void values(String name, List<Element> values) {
            add(name, formOf(values), values, Element::text, Element::value);
        }

        @Override
        public void aggregates(String name, List<A> aggregates) {
            add(name, formOf(aggregates), aggregates, aggregation::show, aggregation::json);
        }

        @Override
        public void entries(String name, List<Entry<A>> entries) {
            add(
                    name,
                    formOf(entries),
                    entries,
                    entry -> aggregation.show(entry.value()),
                    entry -> aggregation.json(entry.value()));
        }

        @Override
        public void numbers(String name, List<? extends Number> numbers) {
            add(name, formOf(numbers), numbers, this::text, number -> number);
        }

        @Override
        public void aggregate(String name, @Nullable A aggregate) {
            List<A> held = aggregate == null ? List.of() : List.of(aggregate);
            add(name, Form.VARIABLE, held, aggregation::show, aggregation::json);
        }

        @Override
        public void number(String name, double number) {
            add(name, Form.VARIABLE, List.of(number), this::text, Value.Real::new);
        }

        @Override
        public void index(String name, long index) {
            add(name, Form.VARIABLE, List.of(Math.toIntExact(index)), this::text, number -> number);
        }

        @Override
        public void covers(String name, List<List<Element>> values) {
            covers.put(name, values);
        }

        private String text(Number number) {
            return number instanceof Double real ? new Value.Real(real).text() : number.toString();
        }

        private Form formOf(List<?> list) {
            return list instanceof PlainStack ? Form.STACK : Form.ROW;
        }

        private <T> void add(
                String name, Form form, List<T> items, Function<T, String> text, Function<T, @Nullable Object> json) {
            parts.put(
                    name,
                    new Part(
                            name,
                            form,
                            items,
                            Lists.transform(items, text),
                            Lists.<T, @Nullable Object>transform(items, json)));
        }
    }
}
