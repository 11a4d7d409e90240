// Tests Senet.cs, and then answers standard input through it.
using System;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using Senet;

static class Test
{
    static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception(what);
    }

    static void Play(int seed)
    {
        var sticks = new Random(seed);
        using (var ai = new Engine("standard,pieces=3"))
        {
            for (string position = "start"; !position.Contains('-');)
            {
                int thrown = sticks.Next(1, 6);
                position = ai.After(position, $"{thrown}:{ai.Best(position, thrown)}");
                if (thrown == 5) GC.Collect(); // the two runtimes must put up with each other's signals
            }
        }
    }

    static string Thrown(Action action)
    {
        try { action(); }
        catch (Exception e) { return $"{e.GetType().Name}: {e.Message}"; }
        return "";
    }

    static void Main()
    {
        Parallel.For(0, 3, Play);
        using (var ai = new Engine())
        {
            Check(ai.Pick("s", new[] { "30/2 s", "2;3/30 s" }) == 1, "pick");
            Check(ai.Analyze("22,25/26 c").Contains("\"exact\":true"), "analyze");
            Check(Thrown(() => ai.Best("start", 9)).StartsWith("SenetException: \"9\" is not a throw"), "a bad throw");
            Check(ai.Ask("quit\0 now") == "error the line is not UTF-8 text", "a NUL");
            Check(Thrown(() => ai.Pick("c", new string[1])).StartsWith("NullReferenceException"), "the host's own faults");

            Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(false);
            for (string line; (line = Console.ReadLine()) != null;) Console.WriteLine(ai.Ask(line));
        }
    }
}
