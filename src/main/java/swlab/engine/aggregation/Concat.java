package swlab.engine.aggregation;

import swlab.engine.text.BadInput;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** Joins the values' text. It is not commutative, so it shows whether an algorithm keeps its operands in order. */
final class Concat extends LabAggregation<String> {
    private static final int LONGEST_WORD = 40;

    Concat() {
        super("concat", Trait.WORDS, Trait.AS_TYPED);
    }

    @Override
    public String empty() {
        return "";
    }

    @Override
    public String unit(Element element) {
        return element.text();
    }

    @Override
    public String combine(String older, String newer) {
        return older + newer;
    }

    @Override
    public Value finalize(String text) {
        return new Value.Word(text);
    }

    @Override
    public String show(String text) {
        return text.isEmpty() ? "\"\"" : text;
    }

    @Override
    public String operator() {
        return "·";
    }

    @Override
    public int windowLimit() {
        return 1_000;
    }

    @Override
    public int weight(int windowSize) {
        return 4 + windowSize / 4;
    }

    @Override
    public void check(Value value) {
        if (value.text().length() > LONGEST_WORD) {
            throw new BadInput(TEXT.get("concat.tooLong", BadInput.quote(value.text()), LONGEST_WORD));
        }
    }
}
