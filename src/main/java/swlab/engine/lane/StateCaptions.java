package swlab.engine.lane;

import java.util.List;
import java.util.StringJoiner;
import swlab.engine.text.Messages;

/** Captions for any algorithm: its own message for a step if it has one, and otherwise what the step changed. */
final class StateCaptions {
    private static final Messages TEXT = Messages.of(StateCaptions.class);

    private StateCaptions() {}

    static <A> String caption(Step<A> step) {
        Event<A> event = step.event();
        String outcome = !event.isTest() ? "" : event.holds() ? ".yes" : ".no";
        String equation = event.call() == null ? "" : step.words().equation(event.combine());
        Object[] arguments = {step.elementText(), equation, step.resultText()};
        return step.algorithm()
                .text(event.name() + outcome, arguments)
                .or(() -> step.algorithm().text(event.name(), arguments))
                .orElseGet(() -> happened(step, equation, outcome));
    }

    static <A> String summary(Step<A> step) {
        String work = step.algorithm().work(step.event().work());
        return step.algorithm()
                .text(step.isPush() ? "push" : "pop", step.elementText(), work, step.resultText())
                .orElseGet(() -> TEXT.get("told.summary", step.operationText(), work, step.resultText()));
    }

    private static <A> String happened(Step<A> step, String equation, String outcome) {
        StringJoiner told = new StringJoiner(" ").setEmptyValue(TEXT.get("told.nothing"));
        CountingAggregation.Comparison<A> compared = step.event().comparison();
        if (compared != null) {
            told.add(TEXT.get(
                    "told.compares",
                    step.words().show(compared.older()),
                    step.words().show(compared.newer())));
        }
        if (!equation.isEmpty()) {
            told.add(equation + ".");
        }
        if (!outcome.isEmpty()) {
            told.add(TEXT.get("told" + outcome));
        }
        State<A> previous = step.previous();
        step.state().parts().stream()
                .map(part -> StateChange.of(previous, part))
                .filter(change -> !change.isNone())
                .forEach(change -> told.add(changed(change, step.words())));
        if (step.done()) {
            told.add(TEXT.get("told.result", step.resultText()));
        }
        return told.toString();
    }

    private static String changed(StateChange change, AggregateFormatter<?> words) {
        List<String> gone = change.before().texts().subList(change.from(), change.from() + change.removed());
        List<String> come = change.after().texts().subList(change.from(), change.from() + change.added());
        String key = come.isEmpty()
                ? "told.loses"
                : change.after().form() == State.Form.VARIABLE
                        ? "told.becomes"
                        : gone.isEmpty() ? "told.gains" : "told.replaces";
        return TEXT.get(key, change.after().name(), words.texts(gone), words.texts(come));
    }
}
