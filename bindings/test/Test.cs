// Tests Senet.cs, and then answers standard input through it.
using System;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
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
                if (thrown == 5) GC.Collect();
            }
        }
    }

    static string Thrown(Action action)
    {
        try { action(); }
        catch (Exception e) { return $"{e.GetType().Name}: {e.Message}"; }
        return "";
    }

    static void EndingASearch()
    {
        var ai = new Engine();
        ai.Ask("time 1h");
        Task<string> thinking = Task.Run(() => ai.Ask("analyze 3,9,14,20,21/4,8,13,22,28 s"));
        for (int i = 0; i < 200000; i++) GC.KeepAlive(new byte[4000]); // collections, which stop threads by signals
        ai.Dispose();
        ai.Dispose();
        Check(thinking.Result == "error the engine is not open", "Dispose in a search");
    }

    static void Failures()
    {
        Check(Thrown(() => new Engine(program: "./absent")).StartsWith("SenetException: cannot start ./absent"), "no program");
        Check(Thrown(() => new Engine(net: "absent.net")).Contains("absent.net"), "no network");
        using (var ai = new Engine())
        {
            var child = (Process)typeof(Engine).GetField("child", BindingFlags.NonPublic | BindingFlags.Instance).GetValue(ai);
            child.Kill();
            child.WaitForExit();
            Check(Thrown(() => ai.Start()) == "SenetException: the engine has died", "a death");
        }
    }

    static void OwnFiles()
    {
        using (var ai = new Engine("pieces=3", db: "tables")) Check(ai.Analyze("2,9,20/3,8,21 s").Contains("\"source\":\"table\""), "db");
        using (var ai = new Engine(net: "v1.opponent")) Check(ai.Scores("c", new[] { "1,2,3,4,5,6,7/27 s", "-/2 s" })[1] == 1, "net");
    }

    static void Main()
    {
        Parallel.For(0, 3, Play);
        EndingASearch();
        Failures();
        OwnFiles();
        using (var ai = new Engine())
        {
            LegalThrow two = ai.Moves(ai.Start())[1];
            Check(two.Throw == 2 && two.Odds == 0.375 && two.Moves.Single().Move == "9-11", "moves");
            Check(two.Moves[0].After == ai.After("start", "2:9-11") && ai.Moves("-/2 s").Count == 0, "moves' results");
            Check(ai.Version().StartsWith("v"), "version");
            Check(ai.Ask("start\nquit").Contains("line break"), "two lines");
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
