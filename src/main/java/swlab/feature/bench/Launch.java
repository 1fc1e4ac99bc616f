package swlab.feature.bench;

import java.util.List;
import swlab.feature.files.ChildJvm;

/** How the child JVM is started. */
final class Launch {
    private Launch() {}

    static List<String> options(long heapBytes, boolean timed) {
        long megabytes = heapBytes >> 20;
        if (!timed) {
            return List.of(
                    "-Xmx" + megabytes + "m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+ExitOnOutOfMemoryError");
        }
        return List.of(
                "-Xms" + megabytes + "m",
                "-Xmx" + megabytes + "m",
                "-Xmn" + (Limits.YOUNG_BYTES >> 20) + "m",
                // No collector or compiler threads beside the timed one, and no page faults.
                "-XX:+UseSerialGC",
                "-Xbatch",
                "-XX:+AlwaysPreTouch",
                "-XX:-UsePerfData",
                // A full collection leaves no garbage, so that weighing is exact.
                "-XX:MarkSweepAlwaysCompactCount=1",
                "-XX:+ExitOnOutOfMemoryError");
    }

    static ProcessBuilder of(long heapBytes, boolean timed) {
        return ChildJvm.running(Worker.class, options(heapBytes, timed)).redirectErrorStream(true);
    }
}
