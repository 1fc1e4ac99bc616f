package swlab.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs {@link PlaygroundSpeed} for every algorithm and every aggregation of constant size, each in a fresh JVM. */
public final class LaneSpeed {
    private static final String RUNS = """
            prices sum two-stack running recompute
            random max two-stack deque recompute
            prices sum two-stack-lite daba-lite flat-tree
            prices sum running running-kahan running-neumaier
            random min deque-fifo rescan daba-lite
            prices mean two-stack running recompute
            prices sum-kahan two-stack daba-lite recompute
            prices variance two-stack daba-lite recompute
            random count two-stack running recompute
            random argmax two-stack deque recompute
            random first two-stack daba-lite recompute
            random gcd two-stack daba-lite recompute
            random or two-stack daba-lite recompute
            prices product two-stack daba-lite recompute
            random distinct two-stack daba-lite recompute
            prices max-subarray two-stack two-stack-lite recompute
            random approx-quantile two-stack two-stack-lite recompute
            prices product two-stack
            random distinct two-stack
            prices max-subarray two-stack
            random approx-quantile two-stack
            """;

    private LaneSpeed() {}

    /** With arguments, it makes only the run that they name. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.out.println("| Aggregation | Lanes | Input | Open | Live heap, MB | Click | Drag | Frame |");
        System.out.println("|---|---|---|---|---|---|---|---|");
        String runs = arguments.length == 0 ? RUNS : String.join(" ", arguments);
        for (String run : runs.lines().toList()) {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx256m"));
            command.addAll(List.of("-cp", System.getProperty("java.class.path"), PlaygroundSpeed.class.getName()));
            command.addAll(List.of(run.split(" ")));
            if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
                throw new IllegalStateException(run + " failed");
            }
        }
    }
}
