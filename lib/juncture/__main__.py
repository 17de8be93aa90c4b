from juncture.cli.main import program

program()
