test('manual', find_program('python3'), args: [files('check.py'), cc.cmd_array()], suite: 'manual', timeout: 120)
