package swlab.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs {@link PlaygroundSpeed} for a few choices of lanes, each in a fresh JVM of 256 MB. It needs a display. */
public final class LaneSpeed {
    private static final String RUNS = """
            10000 prices sum two-stack running recompute
            10000 random max two-stack deque recompute
            10000 prices sum two-stack-lite daba-lite flat-tree
            100000 prices sum two-stack running recompute
            100000 prices sum two-stack-lite daba-lite flat-tree
            """;

    private LaneSpeed() {}

    /** With arguments, it makes only the run that they name. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.out.println("Times are in ms: median / 95th percentile / longest.\n");
        System.out.println(
                "| Window | Aggregation | Lanes | Open | Live heap, MB | Seek until shown | Of that, not answering |");
        System.out.println("|---|---|---|---|---|---|---|");
        String runs = arguments.length == 0 ? RUNS : String.join(" ", arguments);
        for (String run : runs.lines().toList()) {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx256m"));
            command.add("-Dseeks=" + Integer.getInteger("seeks", 200));
            command.addAll(List.of("-cp", System.getProperty("java.class.path"), PlaygroundSpeed.class.getName()));
            command.addAll(List.of(run.split(" ")));
            if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
                throw new IllegalStateException(run + " failed");
            }
        }
    }
}
