package swlab.feature.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import swlab.engine.value.NumberType;
import swlab.feature.bench.BenchInput;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Plan;
import swlab.feature.bench.ValueType;
import swlab.feature.csv.Setting;

/** The command line that repeats a comparison. It names only what differs from the preset. */
public final class RepeatCommand {
    /** Stands for the playground's scenario, which has no file until the user saves it. */
    private static final String UNSAVED = "scenario.swl";

    private final List<String> words = new ArrayList<>(List.of("swlab", "bench"));

    private RepeatCommand() {}

    public static String of(BenchResults results) {
        Plan plan = results.plan();
        Plan usual = plan.preset().plan();
        RepeatCommand command = new RepeatCommand();
        command.add(true, "--preset", plan.preset().id());
        BenchInput first = plan.inputs().get(0);
        if (first.generated()) {
            command.add(
                    !plan.inputs().equals(usual.inputs()),
                    "--input",
                    list(plan.inputs().stream().map(BenchInput::id)));
            command.add(!plan.equals(usual), "--elements", plan.elements());
            command.add(plan.seed() != usual.seed(), "--seed", plan.seed());
        } else {
            command.add(true, "--" + first.id(), first.name().isEmpty() ? UNSAVED : first.name());
            new TreeMap<>(first.options().answers()).forEach(command::addReading);
        }
        command.add(plan.formulas().isEmpty(), "--agg", plan.aggregation());
        plan.formulas().forEach(formula -> command.add(true, "--define", formula));
        command.add(
                plan.numbers() != NumberType.DOUBLE && !first.is(BenchInput.SCENARIO),
                "--arithmetic",
                plan.numbers().id());
        command.add(Plan.span(plan.windows().get(0)) > 0, "--windows", String.join(",", plan.windows()));
        command.add(
                !plan.types().equals(usual.types()),
                "--types",
                list(plan.types().stream().map(ValueType::id)));
        command.add(
                !plan.algorithms().equals(usual.algorithms()),
                "--algorithms",
                plan.algorithms().isEmpty() ? "all" : String.join(",", plan.algorithms()));
        plan.own().forEach(code -> command.add(true, "--java", code.file()));
        command.add(plan.repeats() != usual.repeats(), "--repeats", plan.repeats());
        command.add(plan.rate() != usual.rate(), "--rate", plan.rate());
        command.add(plan.limit() != usual.limit(), "--limit", plan.limit() / Plan.MILLION);
        if (plan.deepCopy()) {
            command.words.add("--deep-copy");
        }
        if (!results.timed()) {
            command.words.add("--counts-only");
        }
        return String.join(" ", command.words);
    }

    private void addReading(Setting setting, String answer) {
        if (setting == Setting.SORT) {
            words.add(setting.flag());
        } else {
            answer.lines().forEach(each -> add(true, setting.flag(), each));
        }
    }

    private void add(boolean needed, String flag, Object value) {
        if (needed) {
            words.add(flag);
            words.add(quoted(value.toString()));
        }
    }

    /** Double quotes work in every shell. Single ones are for text that a Unix shell would expand within them. */
    private static String quoted(String text) {
        if (text.matches("[\\w.,:/=+-]+")) {
            return text;
        }
        boolean expands = text.matches("(?s).*([\"$`!]|\\\\\\\\|\\\\\\z).*");
        return expands ? "'" + text.replace("'", "'\\''") + "'" : '"' + text + '"';
    }

    private static String list(Stream<String> ids) {
        return ids.collect(Collectors.joining(","));
    }
}
